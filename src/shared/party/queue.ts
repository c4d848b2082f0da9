import { z } from 'zod';
import { attemptsAt, contestSchema, matchesOf, resultOf, teamSchema, type Result, type Team } from './contest';
import type { Summary } from './summary';

export const queueSchema = contestSchema.extend({
  /** Everyone who ever joined, in order, with how many matches had counted when they joined and left. */
  teams: z.array(teamSchema.extend({ joined: z.int().min(0), left: z.int().min(0).optional() })),
});
export type Queue = z.infer<typeof queueSchema>;
type Entry = Queue['teams'][number];

export interface Line {
  /** The winners first, and the last losers at the back. */
  teams: Team[];
  /** The odd one out, who takes a seat in the next team to lose. */
  odd?: Team;
  results: Result[];
  /** The name of the match to play now. */
  match: string;
}

/** A match is named for the result that it follows, so it stops counting when that result changes. */
const matchAfter = (result: Result | undefined): string => (result ? `${result.id}/${result.winner}` : 'first');

const isOdd = ({ people }: Team): boolean => people.length === 1;

function afterResult(line: readonly Entry[], { winner, loser }: Result, played: number): Entry[] {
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

export function lineOf(queue: Queue, summaries: readonly Summary[]): Line {
  const matches = matchesOf(queue, summaries);
  const ids = queue.teams.map(({ id }) => id);
  const results: Result[] = [];
  let line: Entry[] = [];
  for (;;) {
    const match = matchAfter(results.at(-1));
    const result = resultOf(attemptsAt(matches, match, ids));
    // After an undo, a team may be playing sooner than it joined.
    const isDue = ({ id, joined }: Entry): boolean =>
      !result || joined <= results.length || id === result.winner || id === result.loser;
    const inLine = new Set(line.map(({ id }) => id));
    line = [...line, ...queue.teams.filter((entry) => !inLine.has(entry.id) && isDue(entry))];
    if (!result) {
      const staying = line.filter(({ left }) => left === undefined);
      return { teams: staying.filter((team) => !isOdd(team)), odd: staying.find(isOdd), results, match };
    }
    line = afterResult(line, result, results.length);
    results.push(result);
  }
}

export const leaveQueue = (queue: Queue, { results }: Line, team: string): Queue => ({
  ...queue,
  teams: queue.teams.map((entry) => (entry.id === team ? { ...entry, left: results.length } : entry)),
});

/** Somebody who joins alone teams up with the odd one out, or else becomes it. */
export function joinQueue(queue: Queue, line: Line, people: string[]): Queue {
  const odd = people.length === 1 ? line.odd : undefined;
  const { teams } = odd ? leaveQueue(queue, line, odd.id) : queue;
  const entry = { id: `team-${teams.length + 1}`, people: [...(odd?.people ?? []), ...people] };
  return { ...queue, teams: [...teams, { ...entry, joined: line.results.length }] };
}
