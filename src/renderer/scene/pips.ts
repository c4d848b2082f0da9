import { Quaternion, Vector3 } from 'three';
import type { Face } from '#shared/engine/rules.ts';
import { FACE_NORMALS } from '#shared/physics/die.ts';
import { PIPS } from '#shared/engine/pips.ts';

const SPACING = 0.245;

/** The turn that takes something facing along z onto a face. */
export const towards = (face: Face): Quaternion =>
  new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...FACE_NORMALS[face]));

/** The middles of a face's pips, just proud of a die with an edge of 1. */
export const pips = (face: Face): Vector3[] =>
  PIPS[face].map(([across, down]) =>
    new Vector3(across * SPACING, down * SPACING, 0.504).applyQuaternion(towards(face)),
  );
