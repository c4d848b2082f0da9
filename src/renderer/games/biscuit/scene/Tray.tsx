import { TRAY } from '#shared/games/biscuit/tray.ts';
import { range } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { MeshLambertMaterial, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { painted, type Brush } from '../../../scene/paint.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { flatDisc, flatRing, inACircle, lathe } from '../../../scene/shapes.ts';
import { brass, GOLD, leather, mahogany } from './finishes.ts';
import { RIM_WIDTH, TABLE_Y } from './layout.ts';

const BLUE = '#1b4478';
const INSIDE = TRAY.radius;
const OUTSIDE = INSIDE + RIM_WIDTH;
const WALL_HEIGHT = 0.88;
const STUDS = 56;

const glyphWidth = (glyph: string): number => ('I '.includes(glyph) ? 0.58 : 0.9);

/** The house's badge: a scalloped biscuit with seven holes, for the roll that it is named after. */
function biscuit(brush: Brush, radius: number, fill: string, ground: string): void {
  brush.disc(0, 0, radius * 0.88, fill);
  brush.around(18, () => brush.disc(0, radius * 0.84, radius * 0.16, fill));
  brush.around(36, () => brush.disc(0, radius * 0.72, radius * 0.025, ground));
  brush.around(6, () => brush.disc(radius * 0.42, 0, radius * 0.07, ground));
  brush.disc(0, 0, radius * 0.07, ground);
}

const felt = painted(new MeshLambertMaterial(), 1024, 1024, (brush) => {
  const random = seeded('felt');
  brush.centre();
  brush.disc(0, 0, 730, BLUE);
  // The print is faint, so that nothing competes with the dice.
  biscuit(brush, 150, '#2b588c', BLUE);
  brush.hoop(0, 0, 428, 6, `${GOLD}a0`);
  brush.hoop(0, 0, 413, 2, `${GOLD}a0`);
  brush.hoop(0, 0, 205, 2, `${GOLD}60`);
  brush.arched('BISCUIT', 300, 112, `${GOLD}b0`, glyphWidth);
  brush.arched('FREE HOUSE', -290, 56, `${GOLD}80`, glyphWidth);
  const diamond = (): void => brush.shape('M0-20l13 20-13 20-13-20z', `${GOLD}90`);
  brush.around(2, () => {
    for (const angle of [-1 / 7, 0, 1 / 7])
      brush.placed(300 * Math.cos(angle), 300 * Math.sin(angle), angle, angle ? 0.6 : 1, diamond);
  });
  for (const fibre of range(16_000)) {
    brush.rectangle(random() * 1024 - 512, random() * 1024 - 512, 3, 3, fibre % 2 ? '#ffffff0a' : '#00081c18');
  }
  brush.disc(0, 0, 730, brush.radialFade(0, 512, { 0.35: '#02061400', 0.88: '#02061440', 1: '#020614b0' }));
});

const wall = lathe(72, [
  [OUTSIDE, TABLE_Y],
  [OUTSIDE, WALL_HEIGHT],
  [INSIDE, WALL_HEIGHT],
  [INSIDE, 0],
]);

/** A row inside the wall and a row outside, since the camera sees half of each. */
const studs = mergeGeometries(
  [INSIDE, OUTSIDE].map((radius) => inACircle(STUDS, new SphereGeometry(0.1, 6, 3).translate(radius, 0.4, 0))),
);

/** The dice tray: blue felt at y = 0, in a studded wall with a roll of leather on top. */
export function Tray(): ReactNode {
  return (
    <>
      <mesh geometry={flatDisc(INSIDE)} material={felt} renderOrder={1} receiveShadow />
      <Solid geometry={wall} material={mahogany} />
      <group position-y={WALL_HEIGHT}>
        <Solid geometry={flatRing(INSIDE + RIM_WIDTH / 2, RIM_WIDTH / 2)} material={leather} />
      </group>
      <mesh geometry={studs} material={brass} />
      <mesh geometry={flatRing(OUTSIDE, 0.1)} material={brass} position-y={TABLE_Y + 0.06} />
    </>
  );
}
