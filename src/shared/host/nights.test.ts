import { expect, test } from 'vitest';
import { MOMENTS, playNights } from './night-testing.ts';

test('nights of random play keep every invariant', async () => {
  const seen = await playNights(['a', 'e', 'h', 'l'], 600);
  expect(MOMENTS.filter((moment) => !seen[moment])).toEqual([]);
});
