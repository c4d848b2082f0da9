import { JUG } from '#shared/games/bembel/tray.ts';
import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { CatmullRomCurve3, MeshStandardMaterial, SplineCurve, TubeGeometry, Vector2, Vector3 } from 'three';
import { plain } from '../../../scene/materials.ts';
import { painted, type Brush } from '../../../scene/paint.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { flatDisc, lathe, warp, type Profile } from '../../../scene/shapes.ts';
import { COBALT, emblem, leaf, sprig } from './ornament.ts';

const HEIGHT = 4.4;

/** The shoulder slopes away early, so that a die lying close behind it can still be seen. */
const OUTLINE: Profile = [
  [1.3, 0],
  [1.42, 0.18],
  [1.68, 0.62],
  [1.76, 1.2],
  [1.52, 1.95],
  [1.04, 2.7],
  [0.76, 3.35],
  [0.76, 3.9],
  [0.9, 4.32],
  [0.83, HEIGHT],
  [0.72, 4.2],
  [0.63, 3.8],
  [0.64, 3.4],
];

/** The handle is turned towards the camera, where it hides only the jug itself. */
const HANDLE_TURN = -0.85;

const smoothOutline = new SplineCurve(OUTLINE.map(([radius, height]) => new Vector2(radius, height)))
  .getPoints(36)
  .map(({ x, y }) => [x, y] as const);

/** The spout is pinched out of the lip, opposite the handle. */
export const jugBody = warp(lathe(40, smoothOutline), ({ x, y, z }) => {
  const fromSpout = Math.atan2(z, -x) - HANDLE_TURN;
  const pinch = Math.exp(-((fromSpout / 0.33) ** 2)) * Math.max(0, (y - 3.6) / 0.8) ** 1.5;
  return new Vector3(x * (1 + 0.45 * pinch), y, z * (1 + 0.45 * pinch));
});

const HANDLE: Profile = [
  [0.74, 3.65],
  [1.25, 3.85],
  [1.72, 3.45],
  [1.8, 2.6],
  [1.48, 1.8],
];
const handleCurve = new CatmullRomCurve3(HANDLE.map(([radius, height]) => new Vector3(radius, height, 0)));
export const jugHandle = new TubeGeometry(handleCurve, 16, 0.16, 8).scale(1, 1, 1.6).rotateY(HANDLE_TURN);

/** The jug is slimmer than the post that the die bounces off, and its wooden stand makes up the difference. */
const trivet = lathe(40, [
  [JUG.radius, 0],
  [JUG.radius, 0.16],
  [JUG.radius - 0.08, 0.24],
  [1.3, 0.24],
]);

function saltGlaze(brush: Brush, width: number, height: number): void {
  const random = seeded('glaze');
  brush.rectangle(0, 0, width, height, '#b9c2d0');
  for (let fleck = 0; fleck < (width * height) / 70; fleck++) {
    const [x, y] = [random() * width, random() * height];
    brush.rectangle(x, y, between(random, 1, 3), between(random, 1, 3), fleck % 3 ? '#4a423a22' : '#ffffff30');
  }
}

const stoneware = painted(new MeshStandardMaterial({ roughness: 0.28 }), 1024, 512, (brush) => {
  saltGlaze(brush, 1024, 512);
  for (const top of [0, 467]) brush.rectangle(0, top, 1024, 16, COBALT);
  for (const top of [84, 123, 452]) brush.rectangle(0, top, 1024, 7, COBALT);
  brush.rectangle(0, 98, 1024, 18, COBALT);
  for (let x = 0; x < 1024; x += 64) leaf(brush, x, 132, Math.PI / 2, 52);
  // A wreath round an apple, with a spray of leaves to either side.
  brush.placed(455, 316, 0, 1, () => {
    brush.context.scale(0.92, 1.05);
    brush.disc(0, 0, 62, '#d3dae4');
    brush.hoop(0, 0, 62, 7, COBALT);
    emblem(brush, 'pur', 0, -2, 84, COBALT);
    brush.around(16, () => leaf(brush, 66, 0, 0.9, 38));
    for (const side of [-1, 1]) {
      brush.placed(side * 92, 70, -Math.PI / 2 + side * 0.75, 215, () => sprig(brush, COBALT));
    }
  });
});
// The lamp is overhead, so the belly is brightened to show its painting.
stoneware.color.setScalar(1.3);

const banded = painted(new MeshStandardMaterial({ roughness: 0.28 }), 128, 32, (brush) => {
  saltGlaze(brush, 128, 32);
  for (let x = 14; x < 120; x += 18) brush.rectangle(x, 0, 7, 32, COBALT);
});

/** The Bembel. */
export function Jug(): ReactNode {
  return (
    <group position={[JUG.x, 0, JUG.z]}>
      <Solid geometry={trivet} material={plain('#8a4c1e', 0.38)} />
      <Solid geometry={jugBody} material={stoneware} />
      <Solid geometry={jugHandle} material={banded} />
      <mesh geometry={flatDisc(0.68)} material={plain('#b87410', 0.2)} position-y={3.65} receiveShadow />
    </group>
  );
}
