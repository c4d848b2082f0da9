import type { Face } from '../../engine/rules.ts';
import type { Point } from './pitch.ts';

export interface Launch {
  position: Point;
  velocity: Point;
  /** Radians a second about each axis. */
  spin: Point;
  orientation: Point & { w: number };
}

/** One hit of the die on something, however many contacts it took. `cup` indexes `CUP_SPOTS`. */
export type Touch = { time: number; at: Point; speed: number } & (
  | { what: 'table' | 'ground' }
  /** `cup` is its rim or its outside. `into-cup` is going in by the mouth, and `out-of-cup` is coming out again. */
  | { what: 'cup' | 'into-cup' | 'out-of-cup' | 'tipped-cup'; cup: number }
);

/** A die's way from a hand or a foot to its end, as if nobody touched it. Times are real seconds from its start. */
export interface Flight {
  interval: number;
  seconds: number;
  /** Poses end to end, as in a `Trajectory`. */
  die: Float32Array;
  /** The poses of each cup's base at the same times, or undefined for a cup that stands untouched on its spot. */
  cups: (Float32Array | undefined)[];
  touches: Touch[];
  end: { on: 'ground' } | { on: 'table'; face: Face } | { on: 'cup'; cup: number; face: Face; covered: boolean };
}

/** One flight of a throw. It lasts from `start`, in seconds since the throw began, until the next leg starts. */
export interface Leg {
  start: number;
  flight: Flight;
}

/** The leg that is flying at a time. The first stands in for the time before the throw. */
export function legIndexAt(legs: Leg[], time: number): number {
  const index = legs.findLastIndex(({ start }) => start <= time);
  return Math.max(0, index);
}
