import { Vector2 } from 'three';
import { TRAY } from '#shared/games/biscuit/tray.ts';
import { nth } from '#shared/lists.ts';
import { POSE } from '#shared/physics/trajectory.ts';

/** The dice are drawn larger than they are simulated, so that they can be read from a sofa. */
export const DIE_SCALE = 1.25;

/** From the middle of a flat die to its corner, seen from above. */
const CORNER = Math.SQRT1_2;
/** Dice further apart than this stay where they fell. */
const ELBOW_ROOM = 6 * CORNER;
const INWARDS = (TRAY.radius - CORNER * DIE_SCALE) / (TRAY.radius - CORNER);

function spotAt(poses: Float32Array, offset: number): Vector2 {
  const at = Math.min(offset, poses.length - POSE);
  return new Vector2(nth(poses, at), nth(poses, at + 2));
}

/** A die's poses for a group scaled by `DIE_SCALE`, eased away from the wall and the other die to make room. */
export function enlarge(poses: Float32Array, other: Float32Array): Float32Array {
  const eased = poses.slice();
  for (let offset = 0; offset < poses.length; offset += POSE) {
    const spot = spotAt(poses, offset).multiplyScalar(INWARDS);
    const away = spot.clone().sub(spotAt(other, offset).multiplyScalar(INWARDS));
    const gap = away.length();
    const needed = Math.max(0, Math.min(gap, (ELBOW_ROOM - gap) / 2)) * (DIE_SCALE / INWARDS - 1);
    spot.add(away.setLength(needed / 2)).clampLength(0, TRAY.radius - DIE_SCALE / 2);
    eased[offset] = spot.x / DIE_SCALE;
    eased[offset + 2] = spot.y / DIE_SCALE;
  }
  return eased;
}
