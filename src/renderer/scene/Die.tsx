import type { ReactNode } from 'react';
import { CircleGeometry, MeshStandardMaterial } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { FACES } from '#shared/engine/rules.ts';
import { ROUNDING } from '#shared/physics/die.ts';
import { keep } from './keep.ts';
import { Piece } from './Piece.tsx';
import { pips, towards } from './pips.ts';
import { playBack } from './playback.ts';
import { plain } from './shapes.ts';

export const cube = keep(() => new RoundedBoxGeometry(1, 1, 1, 3, ROUNDING));

// A little glow of its own keeps the die the brightest thing on the table.
const ivory = keep(() => new MeshStandardMaterial({ color: '#fffdf6', emissive: '#1c1a18', roughness: 0.35 }));

export const spots = keep(() =>
  mergeGeometries(
    FACES.flatMap((face) =>
      pips(face).map(({ x, y, z }) =>
        new CircleGeometry(face === 1 ? 0.17 : 0.105, 16).applyQuaternion(towards(face)).translate(x, y, z),
      ),
    ),
  ),
);

/** A die with an edge of 1, at `progress` through one die's poses from a trajectory, or else at the last. */
export function Die({ poses, progress }: { poses: Float32Array; progress?: () => number }): ReactNode {
  return (
    <Piece width={1.1} place={(body) => playBack(body, poses, progress?.() ?? 1)}>
      <mesh geometry={cube()} material={ivory()} castShadow />
      <mesh geometry={spots()} material={plain('#0c0808', 1)} />
    </Piece>
  );
}
