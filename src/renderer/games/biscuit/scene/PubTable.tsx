import type { ReactNode } from 'react';
import { MeshLambertMaterial } from 'three';
import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, paint, TURN, type Brush } from '../../../scene/paint.ts';
import { tile } from '../../../scene/shapes.ts';
import { brass, mahogany, warmth } from './finishes.ts';
import { TABLE_RADIUS, TABLE_Y } from './layout.ts';
import { around } from './print.ts';
import { ring, round } from './turned.ts';

const LEAVES = 16;

/** One wedge of veneer, with its grain running outwards. */
function leaf(brush: Brush, index: number): void {
  const random = seeded('veneer', index);
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.arc(0, 0, 520, -TURN / LEAVES / 2, TURN / LEAVES / 2);
  brush.closePath();
  brush.fillStyle = `hsl(10 34% ${index % 2 ? 18 : 22}%)`;
  brush.fill();
  brush.strokeStyle = '#1a080390';
  brush.stroke();
  for (const line of range(70)) {
    const share = between(random, -0.19, 0.19);
    brush.beginPath();
    for (let x = 280; x <= 520; x += 20) brush.lineTo(x, share * x + 2.5 * Math.sin(x / 40 + share * 22));
    brush.lineWidth = between(random, 0.5, 2);
    brush.strokeStyle = line % 3 ? `rgb(24 6 2 / ${random() * 0.34})` : `rgb(255 170 110 / ${random() * 0.15})`;
    brush.stroke();
  }
}

const veneer = keep(() => {
  const map = paint(1024, 1024, (brush) => {
    const random = seeded('stains');
    brush.translate(512, 512);
    around(brush, LEAVES, (index) => leaf(brush, index));
    hoop(brush, 0, 0, 494, 44, '#1c0a0470');
    hoop(brush, 0, 0, 472, 13, '#1e0d06');
    brush.fillStyle = '#b98a4c';
    around(brush, 160, () => brush.fill(new Path2D('M472-8l4.5 8-4.5 8-4.5-8z')));
    for (const radius of [464, 480]) hoop(brush, 0, 0, radius, 1.5, '#b98a4c');
    // Rings left by earlier rounds.
    around(brush, 11, () => hoop(brush, between(random, 350, 430), between(random, -60, 60), 21, 3, '#ffd8b012'));
    const underTray = brush.createRadialGradient(0, 0, 300, 0, 0, 335);
    underTray.addColorStop(0, '#0c0301b0');
    underTray.addColorStop(1, '#0c030100');
    disc(brush, 0, 0, 335, underTray);
  });
  return new MeshLambertMaterial({ map });
});

/** A round table of inlaid mahogany with a brass edge. */
export function PubTable(): ReactNode {
  return (
    <group position-y={TABLE_Y}>
      <mesh geometry={round(TABLE_RADIUS)} material={veneer()} renderOrder={2} receiveShadow />
      <mesh geometry={ring(TABLE_RADIUS, 0.11)} material={brass()} />
      <mesh geometry={ring(TABLE_RADIUS + 0.05, 0.5)} material={mahogany()} position-y={-0.48} />
      {/* The lamp, as the polish reflects it. */}
      <mesh
        geometry={tile()}
        material={warmth(0.3)}
        position={[-8.6, 0.02, -4.6]}
        rotation-y={-0.5}
        scale={[6, 1, 12]}
      />
      <mesh
        geometry={tile()}
        material={warmth(0.16)}
        position={[9.2, 0.02, 3.6]}
        rotation-y={-0.4}
        scale={[6, 1, 11]}
      />
    </group>
  );
}
