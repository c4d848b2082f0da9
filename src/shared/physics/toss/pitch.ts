// Metres, with the origin on the ground under the table's middle and y up. Whoever throws is at the near end, +z.

export interface Point {
  x: number;
  y: number;
  z: number;
}

export const TABLE = { length: 2.44, width: 1.22, thickness: 0.02 };
export const TABLE_HEIGHTS = { seated: 0.76, standing: 1.07 };
export const DIE_EDGE = 0.016;
export const CUP = { height: 0.121, mouth: 0.095, base: 0.06 };

/** A cup stands a fist's width from the table's side, and a forearm's length from its end. */
const CUP_X = TABLE.width / 2 - 0.14;
const CUP_Z = TABLE.length / 2 - 0.36;

/** The throwers' cups, left then right, and then the defenders'. */
export const CUP_SPOTS = [
  { x: -CUP_X, z: CUP_Z },
  { x: CUP_X, z: CUP_Z },
  { x: -CUP_X, z: -CUP_Z },
  { x: CUP_X, z: -CUP_Z },
] as const;

/** The table and its cups at the start of a throw. */
export interface Pitch {
  /** The height of the table's top. */
  height: number;
  cups: 'glass' | 'plastic';
  /** For each of `CUP_SPOTS`, from 0, empty, to 1, a fresh beer. */
  levels: number[];
}

/** How deep the drink stands in a cup. The last sip of five is too shallow to cover a die. */
export const depthOf = (level: number): number => 0.095 * level ** 1.2;
