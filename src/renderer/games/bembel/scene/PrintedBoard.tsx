import type { ReactNode } from 'react';
import { MeshLambertMaterial } from 'three';
import { PLATE, TRAY } from '#shared/games/bembel/tray.ts';
import { keep } from '../../../scene/keep.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { lathe, plain, tile } from '../../../scene/shapes.ts';
import { Jug } from './Jug.tsx';
import { BOARD_SIZE } from './layout.ts';
import { Pretzel } from './Pretzel.tsx';
import { print } from './print.ts';

export const BOARD_THICKNESS = 0.5;

const face = keep(() => new MeshLambertMaterial({ map: print() }));

/** A lathe with four sides turns a picture frame, measured to its corners. */
const surround = keep(() => {
  const moulding = [
    [0.32, -BOARD_THICKNESS],
    [0.32, -0.08],
    [0.22, 0.04],
    [0.06, 0.04],
    [-0.02, 0],
  ] as const;
  const geometry = lathe(
    moulding.map(([out, height]) => [(BOARD_SIZE / 2 + out) * Math.SQRT2, height]),
    4,
  )
    .rotateY(Math.PI / 4)
    .toNonIndexed();
  geometry.computeVertexNormals();
  return geometry;
});

const rim = keep(() => {
  const { radius } = TRAY;
  return lathe(
    [
      [radius + 0.42, 0],
      [radius + 0.4, 0.3],
      [radius + 0.29, 0.42],
      [radius + 0.12, 0.42],
      [radius + 0.01, 0.3],
      [radius, 0],
    ],
    72,
  );
});

/** The board, with the die's well and what stands in it. */
export function PrintedBoard(): ReactNode {
  return (
    <>
      <mesh geometry={tile()} material={face()} scale={BOARD_SIZE} receiveShadow />
      <mesh geometry={surround()} material={plain('#5a2e14', 0.45)} castShadow />
      <Solid geometry={rim()} material={plain('#8a4c1e', 0.38)} />
      <Jug />
      <group position={[PLATE.x, 0, PLATE.z]}>
        <Pretzel />
      </group>
    </>
  );
}
