import type { Pitch, Point } from '#shared/physics/toss/pitch.ts';
import { GRAVITY } from '#shared/physics/toss/poses.ts';
import { floorUnder } from './view.ts';

export interface Aiming {
  position: Point;
  velocity: Point;
  legal: boolean;
  showLanding: boolean;
}

export const alongArc = ({ position, velocity }: Aiming, seconds: number): Point => ({
  x: position.x + velocity.x * seconds,
  y: position.y + velocity.y * seconds - (GRAVITY * seconds ** 2) / 2,
  z: position.z + velocity.z * seconds,
});

/** The seconds until an arc comes down on the table or, if it misses, on the ground. */
export function hangTime(aiming: Aiming, pitch: Pitch): number {
  const { position, velocity } = aiming;
  const fallTo = (height: number): number =>
    (velocity.y + Math.sqrt(Math.max(0, velocity.y ** 2 + 2 * GRAVITY * (position.y - height)))) / GRAVITY;
  return fallTo(floorUnder(alongArc(aiming, fallTo(pitch.height)), pitch));
}
