import type { MatchView } from '#shared/match/messages.ts';
import { tagsOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../app-store.ts';
import { useParty, useSummaries } from '../store.ts';
import { PlayButton, Primary } from './PlayButton.tsx';
import { QueuePage } from './QueuePage.tsx';
import { queueState, tournamentState } from './state.ts';
import { TournamentPage } from './TournamentPage.tsx';

/** One press from a result to the next match. */
export function NextMatch({ view }: { view: MatchView }): ReactNode {
  const party = useParty();
  const summaries = useSummaries('tonight', view.step);
  // It holds the focus while the results load, or an eager press would land on Undo.
  if (!summaries)
    return (
      <Primary disabled onClick={() => undefined}>
        {t('Up next')}
      </Primary>
    );
  const of = tagsOf(view.setup.meta).fixture?.of;
  const cup = tournamentState(party, summaries);
  const inTournament = cup !== undefined && cup.tournament.id === of;
  const state = inTournament ? cup : queueState(party, summaries);
  if (state?.next) return <PlayButton named state={state} />;
  if (!inTournament) return <Primary onClick={() => showPage(<QueuePage />)}>{t('See the queue')}</Primary>;
  return (
    <Primary onClick={() => showPage(<TournamentPage />)}>
      {cup.bracket.champion === undefined ? t('See the tournament') : t('Crown the champions')}
    </Primary>
  );
}
