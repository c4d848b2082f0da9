import { orderBy } from 'es-toolkit';
import { FACES } from '../engine/game.ts';
import type { GameId } from '../games/ids.ts';
import { nth } from '../lists.ts';
import { bySide, keyOf, type Entrant, type Field } from './entrants.ts';
import type { Person } from './party.ts';
import { FIRST_RATING, ratingChanges } from './rating.ts';
import type { Summary } from './summary.ts';

export interface Results {
  wins: number;
  losses: number;
}

/** A person's or a pair's line on the board. It knows nothing of what they drank. */
export interface Line extends Results {
  key: string;
  people: Person[];
  /** These five are Beer Die's alone. */
  throws: number;
  points: number;
  sinks: number;
  chances: number;
  catches: number;
  /** Wins in a row, now and at best. */
  streak: number;
  bestStreak: number;
  rating: number;
  /** The rating before their first decided match and after each, by how many the whole board had seen by then. */
  ratings: [matches: number, rating: number][];
  /** Head to head, by the other line's key. */
  against: Map<string, Results>;
}

const FIGURES = ['throws', 'points', 'sinks', 'chances', 'catches'] as const;

export const isBeerDie = (game: GameId): boolean => game === 'beer-die-seated' || game === 'beer-die-standing';
export const isDecided = ({ winners }: Summary): boolean => winners.length > 0;

export const played = ({ wins, losses }: Results): number => wins + losses;
export const pointsPerThrow = ({ points, throws }: Line): number | undefined =>
  throws > 0 ? points / throws : undefined;
export const catchRate = ({ catches, chances }: Line): number | undefined =>
  chances > 0 ? catches / chances : undefined;

/** Oldest first. The id settles ties, so that two laptops with the same matches agree on every rating. */
export const inOrder = (matches: readonly Summary[]): Summary[] =>
  matches.toSorted((a, b) => a.startedAt - b.startedAt || Number(a.id > b.id) - Number(a.id < b.id));

export const facesIn = (matches: readonly Summary[]): number[] =>
  FACES.map((_, index) => matches.reduce((total, { faces }) => total + (faces[index] ?? 0), 0));

const newLine = (people: Person[]): Line => ({
  key: keyOf(people),
  people,
  wins: 0,
  losses: 0,
  throws: 0,
  points: 0,
  sinks: 0,
  chances: 0,
  catches: 0,
  streak: 0,
  bestStreak: 0,
  rating: FIRST_RATING,
  ratings: [],
  against: new Map(),
});

type Lined = Omit<Entrant, 'people'> & { line: Line };

/** Someone who was replaced before doing anything has no share in the result, nor has someone who changed sides. */
const sharesResult = ({ parts, line }: Lined, _: number, all: readonly Lined[]): boolean =>
  parts.some(({ replaced, throws, chances }) => !replaced || throws + chances > 0) &&
  !all.some((other) => other.line === line && other.parts !== parts);

function settle({ winners }: Summary, entrants: readonly Lined[], nthDecided: number): void {
  const sides = bySide(entrants.filter(sharesResult)).map((members) => ({
    lines: members.map(({ line }) => line),
    ratings: members.map(({ line }) => line.rating),
    won: winners.includes(nth(members, 0).side),
  }));
  const changes = ratingChanges(sides);
  for (const [index, { lines, won }] of sides.entries()) {
    const result = won ? 'wins' : 'losses';
    const rivals = sides.flatMap((other) => (other.won === won ? [] : other.lines));
    for (const line of lines) {
      line[result] += 1;
      line.streak = won ? line.streak + 1 : 0;
      line.bestStreak = Math.max(line.bestStreak, line.streak);
      if (line.ratings.length === 0) line.ratings.push([nthDecided - 1, line.rating]);
      line.rating += nth(changes, index);
      line.ratings.push([nthDecided, line.rating]);
      for (const { key, people } of rivals) {
        if (people.length === 0) continue;
        const results = line.against.get(key);
        if (results) results[result] += 1;
        else line.against.set(key, { wins: Number(won), losses: Number(!won) });
      }
    }
  }
}

/** Most wins first, then the higher rating. Throws count at once, and a result when there is a winner. */
export function standings(matches: readonly Summary[], field: Field): Line[] {
  const lines = new Map<string, Line>();
  function lineOf(people: Person[]): Line {
    const known = lines.get(keyOf(people));
    if (known) return known;
    const line = newLine(people);
    // Bots and unnamed seats get a line that is thrown away, so they always play at the first rating.
    if (people.length > 0) lines.set(line.key, line);
    return line;
  }

  let decided = 0;
  for (const match of inOrder(matches)) {
    const entrants = field(match).map(({ people, side, parts }) => ({ side, parts, line: lineOf(people) }));
    if (isBeerDie(match.game))
      for (const { line, parts } of entrants)
        for (const part of parts) for (const figure of FIGURES) line[figure] += part[figure];
    if (isDecided(match)) settle(match, entrants, ++decided);
  }
  return orderBy(
    [...lines.values()],
    ['wins', ({ rating }) => Math.round(rating), 'sinks', ({ people }) => people[0]?.name, 'key'],
    ['desc', 'desc', 'desc', 'asc', 'asc'],
  );
}

/** From 1. Lines with the same wins and rating share a place. */
export const placeOf = (line: Line, lines: readonly Line[]): number =>
  lines.findIndex(({ wins, rating }) => wins === line.wins && Math.round(rating) === Math.round(line.rating)) + 1;
