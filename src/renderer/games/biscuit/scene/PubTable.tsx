import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { MeshLambertMaterial } from 'three';
import { curve, painted, TURN, type Brush } from '../../../scene/paint.ts';
import { flatDisc, flatRing, tile } from '../../../scene/shapes.ts';
import type { Point } from '../../../scene/shot.ts';
import { brass, mahogany, warmth } from './finishes.ts';
import { TABLE_RADIUS, TABLE_Y } from './layout.ts';

const LEAVES = 16;

/** One wedge of veneer, with its grain running outwards. */
function leaf(brush: Brush, index: number): void {
  const random = seeded('veneer', index);
  const [x, y] = [520 * Math.cos(TURN / LEAVES / 2), 520 * Math.sin(TURN / LEAVES / 2)];
  const wedge = `M0 0 ${x} ${-y}A520 520 0 0 1 ${x} ${y}z`;
  brush.shape(wedge, `hsl(10 34% ${index % 2 ? 18 : 22}%)`);
  brush.stroke(wedge, 1, '#1a080390');
  for (const line of range(70)) {
    const share = between(random, -0.19, 0.19);
    const fibre = curve(280, 520, 20, (out) => [out, share * out + 2.5 * Math.sin(out / 40 + share * 22)]);
    const width = between(random, 0.5, 2);
    const colour = line % 3 ? `rgb(24 6 2 / ${random() * 0.34})` : `rgb(255 170 110 / ${random() * 0.15})`;
    brush.stroke(fibre, width, colour);
  }
}

const veneer = painted(new MeshLambertMaterial(), 1024, 1024, (brush) => {
  const random = seeded('stains');
  brush.centre();
  brush.around(LEAVES, (index) => leaf(brush, index));
  brush.hoop(0, 0, 494, 44, '#1c0a0470');
  brush.hoop(0, 0, 472, 13, '#1e0d06');
  brush.around(160, () => brush.shape('M472-8l4.5 8-4.5 8-4.5-8z', '#b98a4c'));
  for (const radius of [464, 480]) brush.hoop(0, 0, radius, 1.5, '#b98a4c');
  // Rings left by earlier rounds.
  brush.around(11, () => brush.hoop(between(random, 350, 430), between(random, -60, 60), 21, 3, '#ffd8b012'));
  // The tray's shadow.
  brush.disc(0, 0, 335, brush.radialFade(300, 335, ['#0c0301b0', '#0c030100']));
});

/** The lamp, as the polish reflects it. */
function Gleam({ at, turn, length, opacity }: { at: Point; turn: number; length: number; opacity: number }): ReactNode {
  return <mesh geometry={tile} material={warmth(opacity)} position={at} rotation-y={turn} scale={[6, 1, length]} />;
}

/** A round table of inlaid mahogany with a brass edge. */
export function PubTable(): ReactNode {
  return (
    <group position-y={TABLE_Y}>
      <mesh geometry={flatDisc(TABLE_RADIUS)} material={veneer} renderOrder={2} receiveShadow />
      <mesh geometry={flatRing(TABLE_RADIUS, 0.11)} material={brass} />
      <mesh geometry={flatRing(TABLE_RADIUS + 0.05, 0.5)} material={mahogany} position-y={-0.48} />
      <Gleam at={[-8.6, 0.02, -4.6]} turn={-0.5} length={12} opacity={0.3} />
      <Gleam at={[9.2, 0.02, 3.6]} turn={-0.4} length={11} opacity={0.16} />
    </group>
  );
}
