import { sum } from '../lists.ts';

/** The chi-squared test needs about five of each face. */
const FEWEST_ROLLS = 30;
/** With five degrees of freedom, a fair die exceeds this once in a hundred samples. */
const CHI_SQUARED_LIMIT = 15.086;

/** Whether the counts of a die's faces give any reason to blame it. */
export function fairness(faces: readonly number[]): 'early' | 'fair' | 'odd' {
  const rolls = sum(faces);
  if (rolls < FEWEST_ROLLS) return 'early';
  const even = rolls / faces.length;
  return sum(faces.map((count) => (count - even) ** 2 / even)) > CHI_SQUARED_LIMIT ? 'odd' : 'fair';
}
