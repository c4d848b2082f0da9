import { intersection, uniq } from 'es-toolkit';
import { bracketOf, type Bracket } from '../party/bracket.ts';
import { changeTonight, findPerson, type Party } from '../party/party.ts';
import { joinQueue, lineOf, type Queue, type WaitingLine } from '../party/queue.ts';
import { setPresence } from '../party/roster.ts';
import { tagsOf } from '../party/tags.ts';
import type { Tournament } from '../party/tournament.ts';
import { nextInQueue, nextInTournament, tidyQueue, withoutTeam, type UpNext } from '../party/up-next.ts';
import type { Evening } from './evening.ts';
import type { Table, Tables } from './tables.ts';
export interface QueueState {
  queue: Queue;
  line: WaitingLine;
  next?: UpNext;
}

export interface TournamentState {
  tournament: Tournament;
  bracket: Bracket;
  next?: UpNext;
}

/** Those who cannot be called to a match, because they are in one. With one table, the next match takes its place. */
export const busyAt = (tables: Tables): [person: string, table: Table][] =>
  tables.all.length > 1 ? [...tables.sitters()] : [];

export function queueState({ party, tonight, summaries }: Evening, tables: Tables): QueueState | undefined {
  if (!tonight.queue) return undefined;
  const queue = tidyQueue(party, tonight.queue, summaries);
  const line = lineOf(queue, summaries);
  // A team that is playing something else is passed over and keeps its place, like one that has stepped out.
  const busy = busyAt(tables).filter(([, { live }]) => tagsOf(live?.view.setup.meta).fixture?.of !== queue.id);
  const present = busy.reduce((now, [id]) => setPresence(now, id, 'out'), party);
  return { queue, line, next: nextInQueue(present, queue, line) };
}

export function tournamentState({ party, tonight, summaries }: Evening, tables: Tables): TournamentState | undefined {
  const { tournament } = tonight;
  if (!tournament) return undefined;
  const bracket = bracketOf(tournament, summaries);
  const busy = busyAt(tables).flatMap(([id]) => findPerson(party, id) ?? []);
  return { tournament, bracket, next: nextInTournament(party, tournament, bracket, summaries, busy) };
}

/** Those of `people` who are in no team yet join as one, or are found a partner. */
export function withJoined(party: Party, { queue, line }: QueueState, people: string[]): Party {
  const free = withoutTeam(party, [...line.teams, ...(line.odd ? [line.odd] : [])]).map(({ id }) => id);
  const joining = intersection(uniq(people), free);
  return joining.length > 0 ? changeTonight(party, { queue: joinQueue(queue, line, joining) }) : party;
}
