import { expect, test } from 'vitest';
import { ENGLISH } from '../../text/index.ts';
import { call } from './calls.ts';
import { bembel } from './rules.ts';

const setup = { game: 'bembel', players: [{ name: 'Ann' }, { name: 'Ben' }] };

/** The call after Ann, whose cans stand at `ann`, takes these actions. */
function callAfter({ ann, ben = ['depot'] }, ...actions) {
  const opening = bembel.start(2, { mode: 'classic' });
  const sides = [ann, ben].map((places, side) => ({
    ...opening.sides[side],
    cans: places.map((at) => ({ at, ml: 500 })),
  }));
  let ruling = { state: { ...opening, sides, phase: { awaiting: 'roll', side: 0, misses: 0 } } };
  for (const action of actions) ruling = bembel.apply(ruling.state, action);
  return call({ ...ruling, setup }, ENGLISH);
}

const roll = (face) => ({ type: 'roll', dice: [face] });

test('a roll that no move fits says so', () => {
  expect(callAfter({ ann: [39, 42, 43] }, roll(5))).toEqual({
    title: 'No move fits',
    detail: 'None of Ann’s cans can go 5. The turn passes.',
    faces: [5],
    rule: 'BE-7',
  });
});

test('only a player with no can on the ring hears of more tries', () => {
  expect(callAfter({ ann: ['depot'] }, roll(2)).detail).toBe('With no can on the ring, Ann has 2 more tries.');
  expect(callAfter({ ann: [4, 'depot'] }, roll(2)).detail).toBe('Only one can is able to move.');
});

test('a forced move says why', () => {
  expect(callAfter({ ann: [0, 5] }, roll(2)).detail).toBe('Must clear the start square.');
});

test('a strike says who drinks', () => {
  expect(callAfter({ ann: [9], ben: [2] }, roll(3), { type: 'move', can: 0 })).toMatchObject({
    title: 'Ann drinks half a can',
    detail: 'Strike! Ben’s can goes back to the depot, half full.',
    rule: 'BE-5',
  });
});
