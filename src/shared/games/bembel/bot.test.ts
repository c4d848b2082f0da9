import { expect, test } from 'vitest';
import type { Face } from '../../engine/rules.ts';
import { range } from '../../lists.ts';
import { LEVELS, type Level } from '../../match/seats.ts';
import { seeded } from '../../random.ts';
import { allowedMoves } from './board.ts';
import { chooseMove } from './bot.ts';
import { winShare } from './duel.ts';
import { FULL_CAN, type Board, type Colour, type Place, type Side } from './types.ts';

const side = (colour: Colour, player: number, places: Place[]): Side => ({
  colour,
  players: [player],
  cans: places.map((at) => ({ at, ml: FULL_CAN })),
});

/** Where the cans that a bot picks start from, over many tries. The rival's steps are 20 squares further round. */
function picks(level: Level, roll: Face, own: Place[], rival: Place[]): Set<Place> {
  const board: Board = { mode: 'classic', sides: [side('pur', 0, own), side('schorle', 1, rival)] };
  const { moves } = allowedMoves(board, 0, roll);
  expect(moves.length).toBeGreaterThan(1);
  return new Set(range(40).map((seed) => chooseMove(board, 0, moves, level, seeded(seed)).from));
}

test('easy picks any allowed move', () => {
  expect(picks('easy', 2, [3, 14, 38], [40])).toEqual(new Set([3, 14, 38]));
});

test.each(LEVELS.slice(1))('%s strikes a rival rather than its own can', (level) => {
  expect(picks(level, 3, [2, 30, 33], [25])).toEqual(new Set([2]));
});

test.each(LEVELS.slice(1))('%s brings a can home', (level) => {
  expect(picks(level, 5, [10, 38], [40])).toEqual(new Set([38]));
});

test('hard keeps a can out of a rival’s reach, where medium runs on', () => {
  expect(picks('medium', 4, [5, 26], [8])).toEqual(new Set([26]));
  expect(picks('hard', 4, [5, 26], [8])).toEqual(new Set([5]));
});

test('hard clears the door of its house', () => {
  expect(picks('hard', 3, [10, 40], [40])).toEqual(new Set([40]));
});

test('hard wins most matches against easy', () => {
  const share = winShare({
    levels: ['hard', 'easy'],
    options: { mode: 'classic' },
    players: 2,
    matches: 200,
    seed: 'quick',
  });
  expect(share).toBeGreaterThan(0.67);
});
