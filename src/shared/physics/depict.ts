import { Quaternion, Vec3 } from 'cannon-es';
import type { Face } from '../engine/rules.ts';
import { nth } from '../lists.ts';
import type { Random } from '../random.ts';
import { FACE_NORMALS } from './die.ts';
import { rollDice } from './roll-dice.ts';
import type { Tray } from './roll.ts';
import { POSE, type Trajectory } from './trajectory.ts';

/** The same motion, by a die that was held so that `wanted` is wherever `rolled` was. */
function turned(poses: Float32Array, rolled: Face, wanted: Face): Float32Array {
  const grip = new Quaternion().setFromVectors(new Vec3(...FACE_NORMALS[wanted]), new Vec3(...FACE_NORMALS[rolled]));
  const result = poses.slice();
  for (let at = 3; at < poses.length; at += POSE) {
    result.set(new Quaternion(...poses.subarray(at, at + 4)).mult(grip).toArray(), at);
  }
  return result;
}

/** A trajectory that ends on the given faces, to show on screen what real dice have rolled. */
export function depictRoll(tray: Tray, faces: Face[], random: Random): Trajectory {
  const roll = rollDice(tray, faces.length, { power: 0, heading: 0 }, random);
  const trajectory = nth(roll.tries, roll.tries.length - 1);
  return {
    ...trajectory,
    dice: trajectory.dice.map((poses, die) => turned(poses, nth(roll.faces, die), nth(faces, die))),
  };
}
