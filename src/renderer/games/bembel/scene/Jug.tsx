import type { ReactNode } from 'react';
import { CatmullRomCurve3, Color, MeshStandardMaterial, SplineCurve, TubeGeometry, Vector2, Vector3 } from 'three';
import { JUG } from '#shared/games/bembel/tray.ts';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, paint, placed, TURN, type Brush } from '../../../scene/paint.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { lathe, plain, type Profile } from '../../../scene/shapes.ts';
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

export const jugBody = keep(() => {
  const curve = new SplineCurve(OUTLINE.map(([radius, height]) => new Vector2(radius, height)));
  const geometry = lathe(
    curve.getPoints(36).map(({ x, y }) => [x, y]),
    40,
  );
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const point = new Vector3().fromBufferAttribute(position, vertex);
    const fromSpout = Math.atan2(point.z, -point.x) - HANDLE_TURN;
    const pinch = Math.exp(-((fromSpout / 0.33) ** 2)) * Math.max(0, (point.y - 3.6) / 0.8) ** 1.5;
    position.setXYZ(vertex, point.x * (1 + 0.45 * pinch), point.y, point.z * (1 + 0.45 * pinch));
  }
  geometry.computeVertexNormals();
  return geometry;
});

export const jugHandle = keep(() => {
  const bends: Profile = [
    [0.74, 3.65],
    [1.25, 3.85],
    [1.72, 3.45],
    [1.8, 2.6],
    [1.48, 1.8],
  ];
  const curve = new CatmullRomCurve3(bends.map(([radius, height]) => new Vector3(radius, height, 0)));
  return new TubeGeometry(curve, 16, 0.16, 8).scale(1, 1, 1.6).rotateY(HANDLE_TURN);
});

/** The jug is slimmer than the post that the die bounces off, and its wooden stand makes up the difference. */
const trivet = keep(() =>
  lathe(
    [
      [JUG.radius, 0],
      [JUG.radius, 0.16],
      [JUG.radius - 0.08, 0.24],
      [1.3, 0.24],
    ],
    40,
  ),
);

function saltGlaze(brush: Brush, width: number, height: number): void {
  const random = seeded('glaze');
  brush.fillStyle = '#b9c2d0';
  brush.fillRect(0, 0, width, height);
  for (let fleck = 0; fleck < (width * height) / 70; fleck++) {
    brush.fillStyle = fleck % 3 ? '#4a423a22' : '#ffffff30';
    brush.fillRect(random() * width, random() * height, between(random, 1, 3), between(random, 1, 3));
  }
}

const stoneware = keep(() => {
  const map = paint(1024, 512, (brush) => {
    saltGlaze(brush, 1024, 512);
    brush.fillStyle = COBALT;
    for (const [top, height] of [
      [0, 16],
      [84, 7],
      [98, 18],
      [123, 7],
      [452, 7],
      [467, 16],
    ] as const) {
      brush.fillRect(0, top, 1024, height);
    }
    for (let x = 0; x < 1024; x += 64) leaf(brush, x, 132, Math.PI / 2, 52);
    // A wreath round an apple, with a spray of leaves to either side.
    placed(brush, 455, 316, 0, 1, () => {
      brush.scale(0.92, 1.05);
      disc(brush, 0, 0, 62, '#d3dae4');
      hoop(brush, 0, 0, 62, 7, COBALT);
      emblem(brush, 'pur', 0, -2, 84, COBALT);
      brush.fillStyle = COBALT;
      for (let angle = 0; angle < TURN; angle += TURN / 16) {
        leaf(brush, 66 * Math.cos(angle), 66 * Math.sin(angle), angle + 0.9, 38);
      }
      for (const side of [-1, 1]) {
        placed(brush, side * 92, 70, -Math.PI / 2 + side * 0.75, 215, () => sprig(brush, COBALT));
      }
    });
  });
  // The lamp is overhead, so the belly is brightened to show its painting.
  return new MeshStandardMaterial({ map, roughness: 0.28, color: new Color().setScalar(1.3) });
});

const banded = keep(() => {
  const map = paint(128, 32, (brush) => {
    saltGlaze(brush, 128, 32);
    brush.fillStyle = COBALT;
    for (let x = 14; x < 120; x += 18) brush.fillRect(x, 0, 7, 32);
  });
  return new MeshStandardMaterial({ map, roughness: 0.28 });
});

/** The Bembel. */
export function Jug(): ReactNode {
  return (
    <group position={[JUG.x, 0, JUG.z]}>
      <Solid geometry={trivet()} material={plain('#8a4c1e', 0.38)} />
      <Solid geometry={jugBody()} material={stoneware()} />
      <Solid geometry={jugHandle()} material={banded()} />
      <mesh material={plain('#b87410', 0.2)} position-y={3.65} rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[0.68, 24]} />
      </mesh>
    </group>
  );
}
