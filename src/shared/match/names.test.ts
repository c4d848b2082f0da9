import { expect, test } from 'vitest';
import { nameOf } from './names.ts';

test.each([
  ['Ann', 'Ann'],
  ['Mohammed Ali', 'Mohammed Ali'],
  ['Wolfgang Amadeus', 'Wolfgang Ama…'],
  ['Wolfgang Amadeus (2)', 'Wolfgang A… (2)'],
  ['W'.repeat(14), 'WWWWWW…'],
  ['👩‍👩‍👧'.repeat(8), `${'👩‍👩‍👧'.repeat(6)}…`],
])('%s is shown as %s', (name, shown) => {
  expect(nameOf({ game: 'biscuit', players: [{ name }] }, 0)).toBe(shown);
});
