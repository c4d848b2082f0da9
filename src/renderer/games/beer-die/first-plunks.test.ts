import { expect, test } from 'vitest';
import { plunkerIn } from './first-plunks.ts';

const tossed = { type: 'tossed', rule: 'ST-2', player: 3 };
const points = (way: string) => ({ type: 'points', rule: 'ST-5', way });

test('a seated plunk names its thrower', () => {
  const plunk = { type: 'plunk', rule: 'SE-7', player: 0, cup: 2 };
  expect(plunkerIn([plunk])).toBe(0);
});

test('a standing toss counts only when it scores as a sink', () => {
  expect(plunkerIn([tossed, points('sink')])).toBe(3);
  expect(plunkerIn([tossed, points('plain')])).toBeUndefined();
});
