import type { ReactNode } from 'react';
import { AdditiveBlending, MeshBasicMaterial, MeshStandardMaterial } from 'three';
import { keep } from '../../../scene/keep.ts';
import { overlay, plain } from '../../../scene/materials.ts';
import { glow, painted } from '../../../scene/paint.ts';
import { lathe, tile } from '../../../scene/shapes.ts';
import type { Point } from '../../../scene/shot.ts';
import { COBALT, emblem } from './ornament.ts';
import { Pretzel } from './Pretzel.tsx';

const holder = lathe(32, [
  [1.3, 0],
  [1.6, 0.35],
  [1.5, 0.38],
  [1.2, 0.16],
  [0.5, 0.2],
  [0.36, 0.5],
  [0.62, 0.8],
  [0.66, 1.05],
  [0, 1.05],
]);
const stick = lathe(32, [
  [0.5, 1],
  [0.48, 3],
  [0.42, 3.1],
  [0.3, 2.98],
  [0, 2.92],
]);
const flame = lathe(12, [
  [0, 3.05],
  [0.16, 3.2],
  [0.22, 3.5],
  [0.14, 3.95],
  [0, 4.5],
]);
const wax = new MeshStandardMaterial({ color: '#f3dfb0', emissive: '#a85e18', roughness: 0.6 });
const fire = new MeshBasicMaterial({ color: '#fff3c0', toneMapped: false });
const candlelight = glow('#ffb347c0', '#ff902050', '#ff801020', '#ff70000a', '#ff700000');
const halo = overlay({ map: candlelight, blending: AdditiveBlending, depthTest: false });

function Candle({ position }: { position: Point }): ReactNode {
  return (
    <group position={position}>
      <mesh geometry={holder} material={plain('#5d5a58', 0.32)} castShadow receiveShadow />
      <mesh geometry={stick} material={wax} castShadow />
      <mesh geometry={flame} material={fire} />
      <mesh geometry={tile} material={halo} position-y={3.7} rotation-x={0.55} scale={6} />
      <pointLight position-y={4.4} color="#ffb066" intensity={52} />
    </group>
  );
}

const fruit = lathe(32, [
  [0, 0.15],
  [0.4, 0],
  [0.75, 0.25],
  [1, 0.75],
  [1.04, 1.15],
  [0.9, 1.55],
  [0.6, 1.76],
  [0.28, 1.72],
  [0, 1.48],
]);
const stalk = lathe(6, [
  [0.04, 1.45],
  [0.07, 2.1],
  [0, 2.1],
]);
const peel = keep((blush: string) =>
  painted(new MeshStandardMaterial({ roughness: 0.32 }), 256, 64, (brush) => {
    brush.rectangle(0, 0, 256, 64, brush.fade(0, 64, { 0: '#c9b83c', 0.14: blush }));
    for (let streak = 1; streak < 40; streak++)
      brush.rectangle((streak * streak * 7) % 256, 0, 2, 20 + ((streak * 13) % 44), '#e8c04830');
  }),
);

function Apple({ position, lean, blush }: { position: Point; lean: number; blush: string }): ReactNode {
  return (
    <group position={position} rotation-z={lean}>
      <mesh geometry={fruit} material={peel(blush)} castShadow receiveShadow />
      <mesh geometry={stalk} material={plain('#3a220e', 0.9)} rotation-z={0.04} />
    </group>
  );
}

const pulp = painted(new MeshStandardMaterial({ roughness: 1 }), 256, 256, (brush) => {
  brush.disc(128, 128, 200, '#e4d5b0');
  brush.hoop(128, 128, 114, 9, COBALT);
  brush.hoop(128, 128, 101, 3, COBALT);
  emblem(brush, 'pur', 128, 92, 84, '#a82420');
  brush.letter('Ei Gude!', 128, 162, 36, COBALT);
});

function Coaster({ position, turn }: { position: Point; turn: number }): ReactNode {
  return (
    <mesh material={pulp} position={position} rotation-y={Math.PI / 2 + turn} castShadow receiveShadow>
      <cylinderGeometry args={[1.6, 1.6, 0.1, 40]} />
    </mesh>
  );
}

/** What an evening leaves on the table round the board. */
export function Clutter(): ReactNode {
  return (
    <>
      <Candle position={[-14.4, 0, -7.9]} />
      <Candle position={[17, 0, 12.6]} />
      <Apple position={[14, 0, -10.4]} lean={0.2} blush="#b01e16" />
      <Apple position={[16.2, 0, -9.4]} lean={-0.25} blush="#8fae2c" />
      <Apple position={[14.4, 0, -8]} lean={-0.1} blush="#c23a18" />
      <Apple position={[-18.8, 0, 1]} lean={0.3} blush="#b01e16" />
      <Coaster position={[-19, 0.05, -5]} turn={0.3} />
      <Coaster position={[18.2, 0.05, -3.4]} turn={-0.4} />
      <Coaster position={[19, 0.16, -1.8]} turn={0.25} />
      <Coaster position={[15.6, 0.05, 8]} turn={-0.2} />
      <group position={[-15.6, 0, 10]} rotation-y={Math.PI + 0.4} scale={1.55}>
        <Pretzel />
      </group>
    </>
  );
}
