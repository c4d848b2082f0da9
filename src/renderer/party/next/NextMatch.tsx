import type { MatchView } from '@shared/match/messages';
import { tagsOf } from '@shared/party/tags';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { showPage } from '../../app-store';
import { useParty, useSummaries } from '../store';
import { PlayButton, Primary } from './PlayButton';
import { QueuePage } from './QueuePage';
import { queueState, tournamentState } from './state';
import { TournamentPage } from './TournamentPage';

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
