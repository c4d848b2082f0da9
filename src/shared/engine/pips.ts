import type { Face } from './rules.ts';

type Spot = readonly [across: number, down: number];

const MIDDLE: Spot[] = [[0, 0]];
const DIAGONAL: Spot[] = [
  [-1, -1],
  [1, 1],
];
const CORNERS: Spot[] = [...DIAGONAL, [-1, 1], [1, -1]];

/** Where each face's pips lie, from -1 to 1 each way. */
export const PIPS: Record<Face, Spot[]> = {
  1: MIDDLE,
  2: DIAGONAL,
  3: [...DIAGONAL, ...MIDDLE],
  4: CORNERS,
  5: [...CORNERS, ...MIDDLE],
  6: [...CORNERS, [-1, 0], [1, 0]],
};
