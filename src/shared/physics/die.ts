import type { Face } from '../engine/rules.ts';

/** The way that each face points on an unturned die. Both reading a die and painting its pips use it. */
export const FACE_NORMALS: Record<Face, readonly [x: number, y: number, z: number]> = {
  1: [0, 1, 0],
  2: [0, 0, 1],
  3: [1, 0, 0],
  4: [-1, 0, 0],
  5: [0, 0, -1],
  6: [0, -1, 0],
};

/** A die is a smaller cube, its core, padded all round by this radius. */
export const ROUNDING = 0.08;
