import { FACES } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { nth } from '../lists.ts';
import { bySide, rowKeyOf, type Entrant, type Field } from './entrants.ts';
import type { Person } from './person.ts';
import { FIRST_RATING, ratingChanges } from './rating.ts';
import type { Part, Summary } from './summary.ts';

export interface Results {
  wins: number;
  losses: number;
}

/** A person's or a pair's row on the board. It knows nothing of what they drank. */
export interface BoardRow extends Results {
  key: string;
  people: Person[];
  /** These five count only in games that rank throws. */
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
  /** The keys of the rows that they have beaten and lost to, once for each time. */
  met: Record<keyof Results, string[]>;
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const ranksThrows = (match: Summary): boolean => gameOf(match).statistics.ranksThrows ?? false;
export const isDecided = ({ winners }: Summary): boolean => winners.length > 0;

export const played = ({ wins, losses }: Results): number => wins + losses;
export const pointsPerThrow = ({ points, throws }: BoardRow): number | undefined =>
  throws > 0 ? points / throws : undefined;
export const catchRate = ({ catches, chances }: BoardRow): number | undefined =>
  chances > 0 ? catches / chances : undefined;

/** Oldest first. The key settles ties, so that two laptops with the same matches agree on every rating. */
export const inOrder = (matches: readonly Summary[]): Summary[] =>
  matches.toSorted((a, b) => a.startedAt - b.startedAt || Number(a.key > b.key) - Number(a.key < b.key));

export const facesIn = (matches: readonly Summary[]): number[] =>
  FACES.map((_, index) => matches.reduce((total, { faces }) => total + (faces[index] ?? 0), 0));

const newRow = (people: Person[]): BoardRow => ({
  key: rowKeyOf(people),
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
  met: { wins: [], losses: [] },
});

/** By the other row's key. */
export function headToHead({ met }: BoardRow): Map<string, Results> {
  const against = new Map<string, Results>();
  for (const result of ['wins', 'losses'] as const)
    for (const key of met[result]) against.getOrInsert(key, { wins: 0, losses: 0 })[result] += 1;
  return against;
}

function addThrows(row: BoardRow, part: Part): void {
  row.throws += part.throws;
  row.points += part.points;
  row.sinks += part.sinks;
  row.chances += part.chances;
  row.catches += part.catches;
}

type Ranked = Omit<Entrant, 'people'> & { row: BoardRow };

/** Someone who was replaced before doing anything has no share in the result, nor has someone who changed sides. */
const sharesResult = ({ parts, row }: Ranked, _: number, all: readonly Ranked[]): boolean =>
  parts.some(({ replaced, throws, chances }) => !replaced || throws + chances > 0) &&
  !all.some((other) => other.row === row && other.parts !== parts);

function addResult(row: BoardRow, won: boolean, change: number, nthDecided: number): void {
  if (won) row.wins += 1;
  else row.losses += 1;
  row.streak = won ? row.streak + 1 : 0;
  row.bestStreak = Math.max(row.bestStreak, row.streak);
  if (row.ratings.length === 0) row.ratings.push([nthDecided - 1, row.rating]);
  row.rating += change;
  row.ratings.push([nthDecided, row.rating]);
}

function settle({ winners }: Summary, entrants: readonly Ranked[], nthDecided: number): void {
  const sharing = entrants.filter(sharesResult);
  const sides = bySide(sharing).map((members) => ({
    members,
    ratings: members.map(({ row }) => row.rating),
    won: winners.includes(nth(members, 0).side),
  }));
  const changes = ratingChanges(sides);
  sides.forEach(({ members, won }, index) => {
    for (const { row } of members) {
      addResult(row, won, nth(changes, index), nthDecided);
      const met = won ? row.met.wins : row.met.losses;
      for (const other of sharing) if (other.row.key && winners.includes(other.side) !== won) met.push(other.row.key);
    }
  });
}

const byRank = (a: BoardRow, b: BoardRow): number =>
  b.wins - a.wins ||
  Math.round(b.rating) - Math.round(a.rating) ||
  b.sinks - a.sinks ||
  compareText(a.people[0]?.name ?? '', b.people[0]?.name ?? '') ||
  compareText(a.key, b.key);

/** Most wins first, then the higher rating. Throws count at once, and a result when there is a winner. */
export function standings(matches: readonly Summary[], field: Field): BoardRow[] {
  const rows = new Map<string, BoardRow>();
  function rowOf(people: Person[]): BoardRow {
    const known = rows.get(rowKeyOf(people));
    if (known) return known;
    const row = newRow(people);
    // Bots and unnamed seats get a row that is thrown away, so they always play at the first rating.
    if (people.length > 0) rows.set(row.key, row);
    return row;
  }

  let decided = 0;
  for (const match of inOrder(matches)) {
    const entrants = field(match).map(({ people, side, parts }) => ({ side, parts, row: rowOf(people) }));
    if (ranksThrows(match)) for (const { row, parts } of entrants) for (const part of parts) addThrows(row, part);
    if (isDecided(match)) settle(match, entrants, ++decided);
  }
  return [...rows.values()].toSorted(byRank);
}

/** From 1. Rows with the same wins and rating share a place. */
export const placeOf = (row: BoardRow, rows: readonly BoardRow[]): number =>
  rows.findIndex(({ wins, rating }) => wins === row.wins && Math.round(rating) === Math.round(row.rating)) + 1;
