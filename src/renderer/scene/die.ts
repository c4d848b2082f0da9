import { FACES } from '#shared/engine/rules.ts';
import { ROUNDING } from '#shared/physics/die.ts';
import { CircleGeometry, MeshStandardMaterial, Object3D } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { blobUnder } from './Lamp.tsx';
import { plain } from './materials.ts';
import { partOf, type Drawing } from './Meshes.tsx';
import { pips, towards } from './pips.ts';
import { playBack } from './playback.ts';

export const cube = new RoundedBoxGeometry(1, 1, 1, 3, ROUNDING);

// A little glow of its own keeps the die the brightest thing on the table.
const ivory = new MeshStandardMaterial({ color: '#fffdf6', emissive: '#1c1a18', roughness: 0.35 });

export const spots = mergeGeometries(
  FACES.flatMap((face) =>
    pips(face).map(({ x, y, z }) =>
      new CircleGeometry(face === 1 ? 0.17 : 0.105, 16).applyQuaternion(towards(face)).translate(x, y, z),
    ),
  ),
);

/** A die with an edge of 1, at a share of the way through its poses from a trajectory. */
export function drawRolledDie(poses: Float32Array, progress: number): Drawing {
  const body = new Object3D();
  playBack(body, poses, progress);
  return [
    { ...partOf(body, cube, ivory), castShadow: true },
    partOf(body, spots, plain('#0c0808', 1)),
    blobUnder(body, 1.1),
  ];
}
