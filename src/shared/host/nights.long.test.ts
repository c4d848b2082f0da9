import { expect, test } from 'vitest';
import { range } from '../lists.ts';
import { MOMENTS, playNights } from './night-testing.ts';

test('16 long nights of random play keep every invariant', async () => {
  const seen = await playNights(range(16).map(String), 1500);
  expect(MOMENTS.filter((moment) => (seen[moment] ?? 0) < 5)).toEqual([]);
});
