import type { ReactNode } from 'react';
import { MeshLambertMaterial, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { TRAY } from '#shared/games/biscuit/tray.ts';
import { range } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, paint, placed, TURN } from '../../../scene/paint.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { lathe } from '../../../scene/shapes.ts';
import { brass, GOLD, leather, mahogany } from './finishes.ts';
import { RIM_WIDTH, TABLE_Y } from './layout.ts';
import { arched, around, biscuit } from './print.ts';
import { ring, round } from './turned.ts';

const BLUE = '#1b4478';
const INSIDE = TRAY.radius;
const OUTSIDE = INSIDE + RIM_WIDTH;
const WALL_HEIGHT = 0.88;
const STUDS = 56;

const felt = keep(() => {
  const map = paint(1024, 1024, (brush) => {
    const random = seeded('felt');
    brush.translate(512, 512);
    disc(brush, 0, 0, 730, BLUE);
    // The print is faint, so that nothing competes with the dice.
    biscuit(brush, 150, '#2b588c', BLUE);
    hoop(brush, 0, 0, 428, 6, `${GOLD}a0`);
    hoop(brush, 0, 0, 413, 2, `${GOLD}a0`);
    hoop(brush, 0, 0, 205, 2, `${GOLD}60`);
    arched(brush, 'BISCUIT', 300, 112, `${GOLD}b0`);
    arched(brush, 'FREE HOUSE', -290, 56, `${GOLD}80`);
    brush.fillStyle = `${GOLD}90`;
    around(brush, 2, () => {
      for (const step of [-1, 0, 1]) {
        const diamond = new Path2D('M0-20l13 20-13 20-13-20z');
        placed(brush, 300 * Math.cos(step / 7), 300 * Math.sin(step / 7), step / 7, step ? 0.6 : 1, () =>
          brush.fill(diamond),
        );
      }
    });
    for (const fibre of range(16_000)) {
      brush.fillStyle = fibre % 2 ? '#ffffff0a' : '#00081c18';
      brush.fillRect(random() * 1024 - 512, random() * 1024 - 512, 3, 3);
    }
    const edge = brush.createRadialGradient(0, 0, 0, 0, 0, 512);
    edge.addColorStop(0.35, '#02061400');
    edge.addColorStop(0.88, '#02061440');
    edge.addColorStop(1, '#020614b0');
    disc(brush, 0, 0, 730, edge);
  });
  return new MeshLambertMaterial({ map });
});

const wall = keep(() =>
  lathe(
    [
      [OUTSIDE, TABLE_Y],
      [OUTSIDE, WALL_HEIGHT],
      [INSIDE, WALL_HEIGHT],
      [INSIDE, 0],
    ],
    72,
  ),
);

/** A row inside the wall and a row outside, since the camera sees half of each. */
const studs = keep(() =>
  mergeGeometries(
    [INSIDE, OUTSIDE].flatMap((radius) =>
      range(STUDS).map((stud) =>
        new SphereGeometry(0.1, 6, 3).translate(radius, 0.4, 0).rotateY((stud * TURN) / STUDS),
      ),
    ),
  ),
);

/** The dice tray: blue felt at y = 0, in a studded wall with a roll of leather on top. */
export function Tray(): ReactNode {
  return (
    <>
      <mesh geometry={round(INSIDE)} material={felt()} renderOrder={1} receiveShadow />
      <Solid geometry={wall()} material={mahogany()} />
      <group position-y={WALL_HEIGHT}>
        <Solid geometry={ring(INSIDE + RIM_WIDTH / 2, RIM_WIDTH / 2)} material={leather()} />
      </group>
      <mesh geometry={studs()} material={brass()} />
      <mesh geometry={ring(OUTSIDE, 0.1)} material={brass()} position-y={TABLE_Y + 0.06} />
    </>
  );
}
