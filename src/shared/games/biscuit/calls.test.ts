import { expect, test } from 'vitest';
import { ENGLISH } from '../../text/index.ts';
import { call } from './calls.ts';
import { biscuit } from './rules.ts';

const setup = { game: 'biscuit', players: [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cleo' }] };
const roll = (...dice) => ({ type: 'roll', dice });

/** The call after these actions, where Ann is the Biscuit and has the dice. */
function callAfter(...actions) {
  let ruling = { state: biscuit.start(3, {}) };
  for (const action of [roll(2, 5), ...actions]) ruling = biscuit.apply(ruling.state, action);
  return call({ ...ruling, setup }, ENGLISH);
}

test('a 3 is told along with the rest of its roll', () => {
  expect(callAfter(roll(3, 6))).toEqual({
    title: 'Cleo drinks 1',
    detail: 'A 9: the player to Ann’s right. Biscuit Ann drinks 1 for the 3.',
    faces: [3, 6],
    rule: 'BI-8',
    loud: true,
  });
  expect(callAfter(roll(3, 3)).detail).toBe('Ann gives out 3 drinks. Biscuit Ann drinks 2 for the 3s.');
  expect(callAfter(roll(3, 5))).toMatchObject({ title: 'Ann drinks 1', rule: 'BI-2' });
});

test('shared drinks name every share', () => {
  expect(callAfter(roll(4, 4), { type: 'give', to: [1, 2, 1, 1] }).detail).toBe('Ben takes 3, Cleo takes 1.');
});

test('a duel ends in the gap, or in a draw', () => {
  const duel = [roll(1, 2), { type: 'challenge', player: 1 }, roll(4, 4)];
  expect(callAfter(...duel, roll(1, 4))).toMatchObject({ title: 'Ann drinks 3', rule: 'BI-6' });
  expect(callAfter(...duel, roll(3, 5)).title).toBe('A draw');
});
