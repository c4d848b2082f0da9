import { square } from '#shared/games/bembel/board.ts';
import { RING, type Board, type CanId, type Colour, type Move, type Place } from '#shared/games/bembel/types.ts';
import { nth, range, sum } from '#shared/lists.ts';
import type { Shot } from '../../../scene/shot.ts';

/** A place on the board. The x axis runs to the right, and z towards the camera. */
export interface Spot {
  x: number;
  z: number;
}

export const SHOT: Shot = { from: [0, 54.3, 35.9], at: [0, 0, 3.05], fov: 21.4 };

export const BOARD_SIZE = 21.6;
export const RING_RADIUS = 9.1;
const HOUSE_RADIUS = 7.5;
export const SQUARE_RADIUS = 0.66;
export const DEPOT_RADIUS = 1.85;

const STEP = (2 * Math.PI) / RING;

/** Angles run clockwise from straight up the screen. */
export const polar = (angle: number, radius: number): Spot => ({
  x: radius * Math.sin(angle),
  z: -radius * Math.cos(angle),
});

/** Each start square faces its colour's corner. */
export const ringAngle = (ringSquare: number): number => ringSquare * STEP - Math.PI / 4;

export const houseAngle = (colour: Colour, depth: number): number =>
  ringAngle(square(colour, 0)) + (depth * 1.22 - 0.45) * STEP;

export const squareSpot = (colour: Colour, steps: number): Spot =>
  steps < RING
    ? polar(ringAngle(square(colour, steps)), RING_RADIUS)
    : polar(houseAngle(colour, steps - RING), HOUSE_RADIUS);

export const depotSpot = (colour: Colour): Spot => polar(ringAngle(square(colour, 0)), 12.15);

export function slotSpot(colour: Colour, slot: number): Spot {
  const { x, z } = depotSpot(colour);
  return { x: x + (slot % 2 ? 0.7 : -0.7), z: z + (slot < 2 ? -0.76 : 0.76) };
}

/** Beside the depot, where the glass hides neither it nor the ring. */
export function glassSpot(colour: Colour): Spot {
  const { x, z } = depotSpot(colour);
  return { x: Math.sign(x) * 9.85, z: z < 0 ? -5.1 : 5.6 };
}

/** Where a can stands when it is `at` a place. Sides that share a colour take its depot's slots in order. */
export function canSpot({ sides }: Board, { side, can }: CanId, at: Place): Spot {
  const { colour } = nth(sides, side);
  if (typeof at === 'number') return squareSpot(colour, at);
  const taken = sum(sides.slice(0, side).map((other) => (other.colour === colour ? other.cans.length : 0)));
  return slotSpot(colour, taken + can);
}

/** The squares that a move lands on, one after another. */
export const route = (colour: Colour, { from, to }: Move): Spot[] =>
  typeof from === 'number'
    ? range(to - from).map((step) => squareSpot(colour, from + step + 1))
    : [squareSpot(colour, to)];

/** Further from the middle of the board, or nearer if `by` is negative. */
export function outwards({ x, z }: Spot, by: number): Spot {
  const scale = 1 + by / Math.hypot(x, z);
  return { x: x * scale, z: z * scale };
}

export const apart = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.z - b.z);
