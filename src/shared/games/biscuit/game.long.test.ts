import { expect, test } from 'vitest';
import { range, sum } from '../../lists.ts';
import { simulate } from '../simulate.ts';

/** Fair dice pass 999 times in 1,000. */
const LIMIT = 66.6;

test('the 36 pairs are even over 20,000 simulated rolls', () => {
  const pairs = range(200)
    .flatMap((match) => simulate('biscuit', `pairs-${match + 1}`).actions)
    .flatMap(({ type, dice }) => (type === 'roll' ? 6 * (dice[0] - 1) + dice[1] - 1 : []));
  const expected = pairs.length / 36;
  const chiSquare = sum(
    range(36).map((pair) => (pairs.filter((each) => each === pair).length - expected) ** 2 / expected),
  );
  console.log(`Biscuit: chi-square ${chiSquare.toFixed(1)} over ${pairs.length} rolls`);
  expect(pairs).toHaveLength(20_000);
  expect(chiSquare).toBeLessThan(LIMIT);
});
