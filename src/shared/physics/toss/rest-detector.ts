import { Quaternion, Vec3, type Body } from 'cannon-es';
import { edges } from './units.ts';

/** A body that keeps this close to one pose for this long is at rest. A die balanced on an edge falls off it sooner. */
const STILL = { distance: edges(0.001), angle: 0.08, seconds: 0.18 };

const SAME_TURN = Math.cos(STILL.angle / 2);

/**
 * Tells when a body is at rest by its pose, not by its speed, since a die that is wedged in a cup may quiver.
 * Called at each frame's time, it returns the time from which the body is at rest, unless it moves again.
 */
export function restDetector({ position, quaternion }: Body): (time: number) => number {
  let settled = { position: new Vec3(), turn: new Quaternion(), time: 0 };
  return (time) => {
    const { x, y, z, w } = settled.turn;
    const agreement = Math.abs(x * quaternion.x + y * quaternion.y + z * quaternion.z + w * quaternion.w);
    const stayed = agreement > SAME_TURN && position.distanceSquared(settled.position) < STILL.distance ** 2;
    if (!stayed) settled = { position: position.clone(), turn: quaternion.clone(), time };
    return settled.time + STILL.seconds;
  };
}
