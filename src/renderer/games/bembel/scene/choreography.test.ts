import { expect, test } from 'vitest';
import { hopping, knocked, pouring } from './choreography.ts';
import { apart, glassSpot, slotSpot, squareSpot } from './layout.ts';

const struck = squareSpot('pur', 7);
const glass = glassSpot('cola');
const depot = slotSpot('pur', 0);

test('a can touches down on each square at even shares of its move, and is in the air between them', () => {
  const path = [5, 6, 7].map((steps) => ({ ...squareSpot('pur', steps), y: 0 }));
  for (const [hop, foothold] of path.entries()) expect(hopping(path, hop / 2)).toMatchObject(foothold);
  expect(hopping(path, 0.25).y).toBeGreaterThan(0.5);
});

test('a struck can stays until the last hop, and is poured from where that left it', () => {
  expect(apart(knocked(struck, 4, 0.75), struck)).toBeCloseTo(0);
  expect(apart(knocked(struck, 4, 1), struck)).toBeGreaterThan(1);
  expect(apart(pouring(struck, glass, depot, 0), knocked(struck, 4, 1))).toBeCloseTo(0);
});

test('a poured can ends upright in its depot, or crushed to nothing', () => {
  expect(pouring(struck, glass, depot, 1)).toMatchObject({ ...depot, y: 0, tilt: 0, tall: 1, wide: 1 });
  expect(pouring(struck, glass, undefined, 1)).toMatchObject({ tall: 0, wide: 0 });
});
