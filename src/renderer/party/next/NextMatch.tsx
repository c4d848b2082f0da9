import type { MatchView } from '#shared/match/messages.ts';
import { tagsOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { useHost } from '../../ui/host.ts';
import { PlayButton, Primary } from './PlayButton.tsx';
import { QueuePage } from './QueuePage.tsx';
import { TournamentPage } from './TournamentPage.tsx';

/** One press from a result to the next match. */
export function NextMatch({ view }: { view: MatchView }): ReactNode {
  const [queue, cup] = [useHost((host) => host.queue), useHost((host) => host.tournament)];
  const inTournament = cup !== undefined && cup.tournament.id === tagsOf(view.setup.meta).fixture?.of;
  const state = inTournament ? cup : queue;
  if (state?.next) return <PlayButton named state={state} />;
  if (!inTournament) return <Primary onClick={() => showPage(<QueuePage />)}>{t('See the queue')}</Primary>;
  return (
    <Primary onClick={() => showPage(<TournamentPage />)}>
      {cup.bracket.champion === undefined ? t('See the tournament') : t('Crown the champions')}
    </Primary>
  );
}
