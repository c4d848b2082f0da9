import { groupBy } from 'es-toolkit';
import { z } from 'zod';
import { contestSchema, matchesOf, resultOf, teamSchema, type Result, type Tagged, type Team } from './contest.ts';
import type { Summary } from './summary.ts';

export const queueSchema = contestSchema.extend({
  /** Everyone who ever joined, in order, with how many matches had counted when they joined and left. */
  teams: z.array(
    teamSchema.extend({
      joined: z.int().min(0),
      left: z.int().min(0).optional(),
      /** The entry of the odd one out who is this team's first person. */
      takesIn: z.string().optional(),
    }),
  ),
});
export type Queue = z.infer<typeof queueSchema>;
type QueuedTeam = Queue['teams'][number];

export interface WaitingLine {
  /** The winners first, and the last losers at the back. */
  teams: Team[];
  /** The odd one out, who takes a seat in the next team to lose. */
  odd?: Team;
  results: Result[];
  /** The name of the match to play now. */
  match: string;
  /** Matches to finish before a new one starts, the likeliest last. */
  unfinished: Tagged[];
}

/** A match is named for the result that it follows: the stored match, and who had won it at the time. */
const matchAfter = (result: Result | undefined): string => (result ? `${result.id}/${result.winner}` : 'first');

const predecessorOf = ({ fixture }: Tagged): string => fixture.match.replace(/\/.*/, '');

/** As they were started, but whatever the clock said, none before the one that it follows. */
function inOrderOfPlay(matches: readonly Tagged[]): Tagged[] {
  const waiting = new Map(matches.map((match) => [match.id, match]));
  const ordered: Tagged[] = [];
  function place(id: string): void {
    const match = waiting.get(id);
    if (!match) return;
    waiting.delete(id);
    place(predecessorOf(match));
    ordered.push(match);
  }
  for (const { id } of matches) place(id);
  return ordered;
}

/** The attempts at each fixture. One that was played stands, whatever becomes of the result before it. */
const fixturesIn = (matches: readonly Tagged[]): Tagged[][] =>
  Object.values(groupBy(matches, ({ fixture }) => JSON.stringify([fixture.match, fixture.teams.toSorted()])));

const isOdd = ({ people }: Team): boolean => people.length === 1;

/** A corrected winner changes who was the odd one out when a newcomer came. */
function withOddOne(entry: QueuedTeam, line: readonly QueuedTeam[]): QueuedTeam {
  const odd = line.find(({ id }) => id === entry.takesIn);
  return odd ? { ...entry, people: [...odd.people, ...entry.people.slice(1)] } : entry;
}

function afterResult(line: readonly QueuedTeam[], { winner, loser }: Result, played: number): QueuedTeam[] {
  const odd = line.find((entry) => isOdd(entry) && (entry.left ?? Infinity) > played);
  const losers = line.filter(({ id }) => id === loser);
  const others = line.filter((entry) => entry.id !== winner && entry.id !== loser && entry !== odd);
  // The loser who has been in the team longer sits out, so that it goes round.
  const back = odd
    ? losers.flatMap((team) => [
        { ...team, people: [...team.people.slice(1), ...odd.people] },
        { ...odd, people: team.people.slice(0, 1) },
      ])
    : losers;
  return [...line.filter(({ id }) => id === winner), ...others, ...back];
}

/** Those that follow the latest result, and those whose win was undone after others had followed them. */
function unfinishedIn(matches: readonly Tagged[], results: readonly Result[]): Tagged[] {
  const followed = new Set(matches.map(predecessorOf));
  const latest = results.at(-1)?.id ?? matchAfter(undefined);
  const undecided = fixturesIn(matches).filter((attempts) => !resultOf(attempts));
  const unfinished = undecided.flat().filter(({ over }) => !over);
  return [
    ...unfinished.filter((match) => predecessorOf(match) === latest),
    ...unfinished.filter(({ id }) => followed.has(id)),
  ];
}

export function lineOf(queue: Queue, summaries: readonly Summary[]): WaitingLine {
  const ids = new Set(queue.teams.map(({ id }) => id));
  const matches = inOrderOfPlay(matchesOf(queue, summaries)).filter(({ fixture }) =>
    fixture.teams.every((team) => ids.has(team)),
  );
  const results = fixturesIn(matches).flatMap((attempts) => resultOf(attempts) ?? []);

  let line: QueuedTeam[] = [];
  function admit(isDue: (entry: QueuedTeam) => boolean): void {
    const inLine = new Set(line.map(({ id }) => id));
    const due = queue.teams.filter((entry) => !inLine.has(entry.id) && isDue(entry));
    line = [...line, ...due.map((entry) => withOddOne(entry, line))];
  }
  for (const [played, result] of results.entries()) {
    // After an undo, a team may be playing sooner than it joined.
    admit(({ id, joined }) => joined <= played || id === result.winner || id === result.loser);
    line = afterResult(line, result, played);
  }
  admit(() => true);

  const staying = line.filter(({ left }) => left === undefined);
  return {
    teams: staying.filter((team) => !isOdd(team)),
    odd: staying.find(isOdd),
    results,
    match: matchAfter(results.at(-1)),
    unfinished: unfinishedIn(matches, results),
  };
}

export const leaveQueue = (queue: Queue, { results }: WaitingLine, team: string): Queue => ({
  ...queue,
  teams: queue.teams.map((entry) => (entry.id === team ? { ...entry, left: results.length } : entry)),
});

/** Somebody who joins alone teams up with the odd one out, or else becomes it. */
export function joinQueue(queue: Queue, line: WaitingLine, people: string[]): Queue {
  const odd = people.length === 1 ? line.odd : undefined;
  const { teams } = odd ? leaveQueue(queue, line, odd.id) : queue;
  const entry = { id: `team-${teams.length + 1}`, people: [...(odd?.people ?? []), ...people] };
  return { ...queue, teams: [...teams, { ...entry, joined: line.results.length, ...(odd && { takesIn: odd.id }) }] };
}
