import { range } from '#shared/lists.ts';
import type { ReactNode } from 'react';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { keep } from '../../../../scene/keep.ts';
import { painted } from '../../../../scene/paint.ts';
import { lathe, tile } from '../../../../scene/shapes.ts';
import type { Point } from '../../../../scene/shot.ts';
import { haze, tint } from '../signs.ts';
import { Block, CORNERS, dusky, Flat, matte, Shade, SIDES } from './parts.tsx';

const moulded = keep(
  (width: number, height: number, depth: number) => new RoundedBoxGeometry(width, height, depth, 2, 0.035),
);
const cushion = moulded(0.42, 0.11, 0.42);
const bottle = lathe(10, [
  [0.033, 0],
  [0.033, 0.14],
  [0.013, 0.19],
  [0.013, 0.25],
  [0, 0.25],
]);
const flyingDisc = lathe(20, [
  [0.15, 0],
  [0.145, 0.025],
  [0.11, 0.04],
  [0.1, 0.034],
  [0, 0.042],
]);

function Bottle({ at, colour }: { at: Point; colour: string }): ReactNode {
  return <mesh geometry={bottle} material={matte(colour)} position={at} />;
}

function Cooler(): ReactNode {
  return (
    <group position={[2.15, 0, -1.5]} rotation-y={-0.35}>
      <Shade width={1.3} length={0.95} />
      <mesh geometry={moulded(0.72, 0.4, 0.44)} material={matte('#2f74d0')} position-y={0.2} />
      <mesh geometry={moulded(0.76, 0.09, 0.48)} material={matte('#ddd8d2')} position-y={0.42} />
      <Block at={[0, 0.465, 0]} size={[0.58, 0.008, 0.3]} colour="#c4c0bd" />
      <Block at={[0, 0.35, 0.235]} size={[0.08, 0.12, 0.02]} colour="#ddd8d2" />
      {SIDES.map((side) => (
        <Block key={side} at={[side * 0.385, 0.3, 0]} size={[0.04, 0.035, 0.24]} colour="#ddd8d2" />
      ))}
      <Bottle at={[-0.2, 0, 0.36]} colour="#a85c1c" />
      <Bottle at={[-0.09, 0, 0.43]} colour="#4f9a48" />
      <Bottle at={[0.02, 0, 0.36]} colour="#a85c1c" />
    </group>
  );
}

function Lantern({ x, z }: { x: number; z: number }): ReactNode {
  return (
    <group position={[x, 0, z]}>
      <mesh geometry={tile} material={haze('#e8a838')} position-y={0.012} scale={1.5} />
      <mesh geometry={moulded(0.14, 0.22, 0.14)} material={tint('#ffd27a')} position-y={0.13} renderOrder={1} />
      {CORNERS.map(([across, along], post) => (
        <Block key={post} at={[across * 0.075, 0.13, along * 0.075]} size={[0.016, 0.26, 0.016]} colour="#2a2028" />
      ))}
      <Block at={[0, 0.26, 0]} size={[0.18, 0.025, 0.18]} colour="#3a2e34" />
      <Block at={[0, 0.29, 0]} size={[0.08, 0.04, 0.08]} colour="#4a3c40" />
      <Flat material={haze('#ffb850')} at={[0, -0.05, 0]} size={[0.5, 0.5]} renderOrder={2} />
    </group>
  );
}

const gingham = painted(dusky(), 256, 256, (brush) => {
  brush.rectangle(0, 0, 256, 256, '#a89c8c');
  for (let stripe = 0; stripe < 256; stripe += 34) {
    brush.rectangle(stripe, 0, 18, 256, '#80202890');
    brush.rectangle(0, stripe, 256, 18, '#80202890');
  }
});

function Blanket(): ReactNode {
  return (
    <group position={[-3, 0, -2.1]} rotation-y={0.35}>
      <mesh geometry={tile} material={gingham} position-y={0.015} scale={1.4} />
      <mesh geometry={cushion} material={matte('#d0a040')} position={[-0.25, 0.07, -0.3]} rotation-y={0.4} />
      <Bottle at={[0.4, 0.015, 0.3]} colour="#4f9a48" />
    </group>
  );
}

function Chair({ x, z, turn, colour }: { x: number; z: number; turn: number; colour: string }): ReactNode {
  return (
    <group position={[x, 0, z]} rotation-y={turn}>
      <Shade width={1} length={1} />
      {range(4).map((slat) => (
        <group key={slat} position-x={(slat - 1.5) * 0.115}>
          <Block at={[0, 0.4, 0]} size={[0.1, 0.02, 0.46]} colour={colour} />
          <Block at={[0, 0.62, -0.28]} size={[0.1, slat % 3 ? 0.56 : 0.48, 0.02]} rotation-x={-0.22} colour={colour} />
        </group>
      ))}
      {SIDES.map((side) => (
        <group key={side} position-x={side * 0.26}>
          <Block at={[0, 0.58, -0.02]} size={[0.07, 0.022, 0.54]} colour={colour} />
          {SIDES.map((end) => (
            <Block key={end} at={[0, 0.29, end * 0.21]} size={[0.035, 0.58, 0.045]} colour={colour} />
          ))}
        </group>
      ))}
    </group>
  );
}

/** The seated game's chairs. They are dark, so that hands stand out against them. */
export function Chairs(): ReactNode {
  return CORNERS.map(([side, end], chair) => {
    const turn = (end > 0 ? Math.PI : 0) + end * side * 0.1;
    return <Chair key={chair} x={side * 0.4} z={end * 1.72} turn={turn} colour="#8a6444" />;
  });
}

/** What stands about the lawn, all of it well clear of the play. */
export function Furniture(): ReactNode {
  return (
    <>
      <Cooler />
      <Blanket />
      <Lantern x={-2.4} z={0.75} />
      <Lantern x={-4.9} z={2.3} />
      <Lantern x={2.75} z={-2.4} />
      <Chair x={-4.9} z={-0.5} turn={1.3} colour="#e0b040" />
      <Chair x={-4.9} z={-1.5} turn={0.9} colour="#d8d0c8" />
      <mesh geometry={flyingDisc} material={matte('#c86a4a')} position={[1.9, 0, 0]} />
    </>
  );
}
