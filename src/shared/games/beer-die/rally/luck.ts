import type { Launch } from '../../../physics/toss/flight.ts';
import type { Point } from '../../../physics/toss/pitch.ts';
import type { Random } from '../../../random.ts';
import type { Spot } from './plays.ts';

/** Radians a second about each axis. */
const SPIN = 9;

/** A normal error, by Box and Muller. */
export const error = (random: Random, spread: number): number =>
  spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

export const scatter = (random: Random, { x, z }: Spot, spread: number): Spot => ({
  x: x + error(random, spread),
  z: z + error(random, spread),
});

/** Gives a die its spin and its orientation. Four normal errors make every orientation equally likely. */
export function tumbling(luck: Random, position: Point, velocity: Point): Launch {
  const [x, y, z, w] = [error(luck, 1), error(luck, 1), error(luck, 1), error(luck, 1)];
  const length = Math.hypot(x, y, z, w);
  return {
    position,
    velocity,
    spin: { x: error(luck, SPIN), y: error(luck, SPIN), z: error(luck, SPIN) },
    orientation: { x: x / length, y: y / length, z: z / length, w: w / length },
  };
}
