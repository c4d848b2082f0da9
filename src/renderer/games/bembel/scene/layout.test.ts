import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { COLOURS, HOUSE, RING, type Board } from '#shared/games/bembel/types.ts';
import { range } from '#shared/lists.ts';
import { frame } from '../../../scene/shot.ts';
import { apart, BOARD_SIZE, canSpot, glassSpot, route, SHOT, slotSpot, SQUARE_RADIUS, squareSpot } from './layout.ts';

test('no two squares, depot slots or glasses overlap', () => {
  const spots = COLOURS.flatMap((colour) => [
    ...range(RING / COLOURS.length).map((steps) => squareSpot(colour, steps)),
    ...range(HOUSE).flatMap((index) => [squareSpot(colour, RING + index), slotSpot(colour, index)]),
    glassSpot(colour),
  ]);
  const gaps = spots.flatMap((spot, index) => spots.slice(0, index).map((other) => apart(spot, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(2 * SQUARE_RADIUS);
});

test.each(COLOURS)('%s goes round the ring and into its house by neighbouring squares', (colour) => {
  const steps = route(colour, { can: 0, from: 0, to: RING + HOUSE - 1 });
  expect(steps).toHaveLength(RING + HOUSE - 1);
  expect(Math.max(...steps.map((spot, before) => apart(spot, squareSpot(colour, before))))).toBeLessThan(1.8);
});

test('sides that share a colour have depot slots of their own', () => {
  const cans = range(2).map(() => ({ at: 'depot' as const, ml: 500 }));
  const board: Board = {
    mode: 'each',
    sides: (['pur', 'cola', 'pur'] as const).map((colour, player) => ({ colour, players: [player], cans })),
  };
  const spots = [0, 2].flatMap((side) => range(2).map((can) => canSpot(board, { side, can }, 'depot')));
  expect(spots).toEqual(range(4).map((slot) => slotSpot('pur', slot)));
});

test.each([4 / 3, 16 / 9, 21 / 9])('the whole board is in view at an aspect of %d', (aspect) => {
  const camera = new PerspectiveCamera();
  frame(camera, SHOT, aspect);
  for (const z of [-BOARD_SIZE / 2, BOARD_SIZE / 2]) {
    const { x, y } = new Vector3(BOARD_SIZE / 2, 0, z).project(camera);
    expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.95);
  }
});
