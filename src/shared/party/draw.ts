import { chunk, sortBy } from 'es-toolkit';
import { nth, range, sum } from '../lists.ts';
import type { Random } from '../random.ts';

const shuffled = (people: readonly string[], random: Random): string[] =>
  sortBy(
    people.map((person) => ({ person, lot: random() })),
    ['lot'],
  ).map(({ person }) => person);

/** Pairs, and then the odd one out. */
export const drawnTeams = (people: readonly string[], random: Random): string[][] => chunk(shuffled(people, random), 2);

/** The best with the weakest, and so on inwards. The strongest pair comes first, and lots part equal ratings. */
export function balancedTeams(
  people: readonly string[],
  rating: (person: string) => number,
  random: Random,
): string[][] {
  const ranked = shuffled(people, random).toSorted((a, b) => rating(b) - rating(a));
  const half = Math.floor(ranked.length / 2);
  const pairs = range(half).map((index) => [nth(ranked, index), nth(ranked, ranked.length - 1 - index)]);
  const odd = ranked.length % 2 === 1 ? [[nth(ranked, half)]] : [];
  return [...pairs.toSorted((a, b) => sum(b.map(rating)) - sum(a.map(rating))), ...odd];
}
