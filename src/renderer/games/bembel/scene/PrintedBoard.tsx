import type { ReactNode } from 'react';
import { MeshStandardMaterial } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { PLATE, TRAY } from '@shared/games/bembel/tray';
import { keep } from '../../../scene/keep';
import { Solid } from '../../../scene/Scenery';
import { lathe, plain, tile } from '../../../scene/shapes';
import { Jug } from './Jug';
import { BOARD_SIZE } from './layout';
import { Pretzel } from './Pretzel';
import { print } from './print';

export const BOARD_THICKNESS = 0.5;

const face = keep(() => new MeshStandardMaterial({ map: print(), roughness: 0.9 }));
const base = keep(() => new RoundedBoxGeometry(BOARD_SIZE + 0.6, BOARD_THICKNESS, BOARD_SIZE + 0.6, 2, 0.16));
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
      <mesh
        geometry={base()}
        material={plain('#4d2610', 0.45)}
        position-y={-BOARD_THICKNESS / 2 - 0.02}
        renderOrder={1}
        castShadow
      />
      <Solid geometry={rim()} material={plain('#8a4c1e', 0.38)} />
      <Jug />
      <group position={[PLATE.x, 0, PLATE.z]}>
        <Pretzel />
      </group>
    </>
  );
}
