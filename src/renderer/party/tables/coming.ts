import type { QueueState, TournamentState } from '#shared/host/contests.ts';
import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { useShallow } from 'zustand/shallow';
import { useHost, useParty } from '../../ui/host.ts';
import { endNames, pairName } from '../next/words.ts';
interface Coming {
  state: QueueState | TournamentState;
  title: string;
  /** "Ann & Ben vs Cleo & Dev" */
  teams: string;
}

/** The matches of the tournament and the queue that are ready, and on no table yet. */
export function useComing(): Coming[] {
  const { tables, queue, tournament } = useHost(
    useShallow(({ tables, queue, tournament }) => ({ tables, queue, tournament })),
  );
  const contests = [
    { state: tournament, title: t('Tournament') },
    { state: queue, title: t('Winners stay on') },
  ];
  return contests.flatMap(({ state, title }) => {
    const next = state?.next;
    if (!next || tables.some(({ match }) => match !== undefined && match === next.resume)) return [];
    const [first, second] = endNames(next);
    return { state, title, teams: t('{first} vs {second}', { first, second }) };
  });
}

/** The team that takes on the winners at the queue's table. */
export function useChallengers(): { contest: string; names: string } | undefined {
  const [party, state] = [useParty(), useHost((host) => host.queue)];
  const playing: string[] = state?.next?.resume === undefined ? [] : state.next.fixture.teams;
  const team = state?.line.teams.find(({ id }) => !playing.includes(id));
  return state && team && playing.length > 0
    ? { contest: state.queue.id, names: pairName(membersOf(party, team.people)) }
    : undefined;
}
