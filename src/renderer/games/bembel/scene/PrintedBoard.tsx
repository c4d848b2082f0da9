import { PLATE, TRAY } from '#shared/games/bembel/tray.ts';
import type { ReactNode } from 'react';
import { plain } from '../../../scene/materials.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { lathe, tile, type Profile } from '../../../scene/shapes.ts';
import { Jug } from './Jug.tsx';
import { BOARD_SIZE } from './layout.ts';
import { Pretzel } from './Pretzel.tsx';
import { boardFace } from './print.ts';

export const BOARD_THICKNESS = 0.5;

const MOULDING: Profile = [
  [0.32, -BOARD_THICKNESS],
  [0.32, -0.08],
  [0.22, 0.04],
  [0.06, 0.04],
  [-0.02, 0],
];

// A lathe with four sides turns a picture frame, measured to its corners.
const corners: Profile = MOULDING.map(([out, height]) => [(BOARD_SIZE / 2 + out) * Math.SQRT2, height]);
const surround = lathe(4, corners)
  .rotateY(Math.PI / 4)
  .toNonIndexed();
surround.computeVertexNormals();

const rim = lathe(72, [
  [TRAY.radius + 0.42, 0],
  [TRAY.radius + 0.4, 0.3],
  [TRAY.radius + 0.29, 0.42],
  [TRAY.radius + 0.12, 0.42],
  [TRAY.radius + 0.01, 0.3],
  [TRAY.radius, 0],
]);

/** The board, with the die's well and what stands in it. */
export function PrintedBoard(): ReactNode {
  return (
    <>
      <mesh geometry={tile} material={boardFace} scale={BOARD_SIZE} receiveShadow />
      <mesh geometry={surround} material={plain('#5a2e14', 0.45)} castShadow />
      <Solid geometry={rim} material={plain('#8a4c1e', 0.38)} />
      <Jug />
      <group position={[PLATE.x, 0, PLATE.z]}>
        <Pretzel />
      </group>
    </>
  );
}
