import Rand from 'rand-seed';
import { nth } from './lists.ts';

/** Uniform in [0, 1). */
export type Random = () => number;

/** The same path always gives the same numbers, and different paths are independent. */
export function seeded(...path: (string | number)[]): Random {
  const generator = new Rand(path.join('/'));
  return () => generator.next();
}

export const between = (random: Random, low: number, high: number): number => low + random() * (high - low);

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  nth(items, Math.floor(random() * items.length));
