import { z } from 'zod';
import { GAME_IDS, gameOf } from '../games/index.ts';
import type { Summary } from './summary.ts';
import type { Fixture } from './tags.ts';

/** Those that can have a queue and tournaments. */
export const TEAM_GAMES: string[] = GAME_IDS.filter((game) => gameOf({ game }).contest);

export const teamSchema = z.object({
  id: z.string(),
  /** Two people, or the odd one out, who is found a partner. */
  people: z.array(z.string()).min(1).max(2),
});
export type Team = z.infer<typeof teamSchema>;

/** What a queue and a tournament have in common. */
export const contestSchema = z.object({
  id: z.string(),
  game: z.enum(TEAM_GAMES),
  real: z.boolean(),
  options: z.record(z.string(), z.unknown()).default({}),
  /** Who throws first until there are winners. */
  oldest: z.string().optional(),
  /** Pairs of people, the older first. */
  ages: z.array(z.tuple([z.string(), z.string()])).default([]),
});
export type Contest = z.infer<typeof contestSchema>;

export interface Result {
  /** The stored match. A walkover has none. */
  id?: string;
  winner: string;
  loser: string;
  /** By team. */
  scores?: Record<string, number>;
}

export type Tagged = Summary & { fixture: Fixture };

export const matchesOf = ({ id }: Contest, summaries: readonly Summary[]): Tagged[] =>
  summaries.filter((summary): summary is Tagged => summary.fixture?.of === id);

/** Either team may have sat at either end. */
export const attemptsAt = (matches: readonly Tagged[], match: string, teams: readonly string[]): Tagged[] =>
  matches.filter(({ fixture }) => fixture.match === match && fixture.teams.every((team) => teams.includes(team)));

/** The last attempt that somebody won. An abandoned one decides nothing, so the fixture is played again. */
export function resultOf(attempts: readonly Tagged[]): Result | undefined {
  const decided = attempts.findLast(({ over, winners }) => over && winners.length === 1);
  if (!decided) return undefined;
  const [first, second] = decided.fixture.teams;
  const [winner, loser] = decided.winners[0] === 0 ? [first, second] : [second, first];
  const scores = { [first]: decided.scores[0] ?? 0, [second]: decided.scores[1] ?? 0 };
  return { id: decided.id, winner, loser, scores };
}

export const unfinishedOf = (attempts: readonly Tagged[]): Tagged | undefined => attempts.findLast(({ over }) => !over);

export const withOlder = (ages: Contest['ages'], older: string, younger: string): Contest['ages'] => [
  ...ages.filter((pair) => !(pair.includes(older) && pair.includes(younger))),
  [older, younger],
];
