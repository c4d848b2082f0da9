import { nth } from '../../lists.ts';
import { POSE } from '../trajectory.ts';
import type { Flight, Launch } from './flight.ts';
import type { Point } from './pitch.ts';

/** Metres a second squared. */
export const GRAVITY = 9.81;

type Orientation = Launch['orientation'];

/** The poses before and after a time, as offsets into a track, and how far from one to the other it is. */
function around({ interval }: Flight, track: Float32Array, time: number): { from: number; to: number; share: number } {
  const last = track.length / POSE - 1;
  const frame = Math.max(0, Math.min(last, time / interval));
  const before = Math.max(0, Math.min(last - 1, Math.floor(frame)));
  return { from: before * POSE, to: Math.min(last, before + 1) * POSE, share: frame - before };
}

/** The position of the die, or of the cup whose track is given. Times outside the flight give its first or last. */
export function positionAt(flight: Flight, time: number, track: Float32Array = flight.die): Point {
  const { from, to, share } = around(flight, track, time);
  const along = (axis: number): number => (1 - share) * nth(track, from + axis) + share * nth(track, to + axis);
  return { x: along(0), y: along(1), z: along(2) };
}

/** The mean velocity between two poses, so within an interval of a bounce it is a mix of before and after. */
export function velocityAt(flight: Flight, time: number, track: Float32Array = flight.die): Point {
  const { from, to } = around(flight, track, time);
  const along = (axis: number): number => (nth(track, to + axis) - nth(track, from + axis)) / flight.interval;
  return { x: along(0), y: along(1), z: along(2) };
}

export function orientationAt(flight: Flight, time: number, track: Float32Array = flight.die): Orientation {
  const { from, to, share } = around(flight, track, time);
  let agreement = 0;
  for (let part = 3; part < POSE; part++) agreement += nth(track, from + part) * nth(track, to + part);
  // A quaternion and its negative are the same turn: go to the nearer.
  const towards = agreement < 0 ? -share : share;
  const mix = (part: number): number => (1 - share) * nth(track, from + part) + towards * nth(track, to + part);
  const [x, y, z, w] = [mix(3), mix(4), mix(5), mix(6)];
  const length = Math.hypot(x, y, z, w);
  return { x: x / length, y: y / length, z: z / length, w: w / length };
}
