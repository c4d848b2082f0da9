import { bracketOf, type Bracket } from '#shared/party/bracket.ts';
import type { Party } from '#shared/party/party.ts';
import { lineOf, type Line, type Queue } from '#shared/party/queue.ts';
import type { Summary } from '#shared/party/summary.ts';
import type { Tournament } from '#shared/party/tournament.ts';
import { nextInQueue, nextInTournament, tidyQueue, type UpNext } from '#shared/party/up-next.ts';
import { resumeMatch, startMatch } from '../../match/client.ts';
import { changeTonight, tonightOf } from '../store.ts';

export interface QueueState {
  queue: Queue;
  line: Line;
  next?: UpNext;
}

export interface TournamentState {
  tournament: Tournament;
  bracket: Bracket;
  next?: UpNext;
}

export function queueState(party: Party, summaries: Summary[]): QueueState | undefined {
  const stored = tonightOf(party).queue;
  if (!stored) return undefined;
  const queue = tidyQueue(party, stored, summaries);
  const line = lineOf(queue, summaries);
  return { queue, line, next: nextInQueue(party, queue, line) };
}

export function tournamentState(party: Party, summaries: Summary[]): TournamentState | undefined {
  const { tournament } = tonightOf(party);
  if (!tournament) return undefined;
  const bracket = bracketOf(tournament, summaries);
  return { tournament, bracket, next: nextInTournament(party, tournament, bracket, summaries) };
}

export const setQueue = (queue: Queue | undefined): void => changeTonight((night) => ({ ...night, queue }));

export const setTournament = (tournament: Tournament | undefined): void =>
  changeTonight((night) => ({ ...night, tournament }));

let starting = false;

/** A second press while the first is under way would store the fixture twice. */
export function playNext(state: QueueState | TournamentState): void {
  if (!state.next || starting) return;
  // Tidying may have made a new team, which the match is about to name.
  if ('queue' in state) setQueue(state.queue);
  starting = true;
  const { resume, setup } = state.next;
  void (resume === undefined ? startMatch(setup) : resumeMatch(resume)).finally(() => (starting = false));
}
