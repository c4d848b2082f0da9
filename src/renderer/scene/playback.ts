import { MathUtils, Quaternion, Vector3, type Object3D } from 'three';
import { POSE } from '#shared/physics/trajectory.ts';

/** Puts a body where a die is at a share of the way through its poses, between two of them if need be. */
export function playBack(body: Object3D, poses: Float32Array, progress: number): void {
  const last = poses.length / POSE - 1;
  const moment = MathUtils.clamp(progress, 0, 1) * last;
  const before = Math.floor(moment) * POSE;
  const after = Math.ceil(moment) * POSE;
  body.position.fromArray(poses, before).lerp(new Vector3().fromArray(poses, after), moment % 1);
  body.quaternion.fromArray(poses, before + 3).slerp(new Quaternion().fromArray(poses, after + 3), moment % 1);
}
