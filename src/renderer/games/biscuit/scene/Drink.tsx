import type { ReactNode } from 'react';
import { CylinderGeometry, MeshBasicMaterial, MeshLambertMaterial } from 'three';
import { nth, range } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, paint } from '../../../scene/paint.ts';
import { lathe, tile } from '../../../scene/shapes.ts';
import type { Point } from '../../../scene/shot.ts';
import { china, gloom, leather } from './finishes.ts';
import { MAT_RADIUS } from './layout.ts';
import { around } from './print.ts';
import { ring, round } from './turned.ts';

interface Recipe {
  /** The colour at the foot of the glass, and near the top. */
  deep: string;
  light: string;
  /** Beer has a head. Anything else comes with ice and lemon. */
  head?: string;
}

const MENU: readonly Recipe[] = [
  { deep: '#c26a08', light: '#ffc531', head: '#fff6df' },
  { deep: '#0c0504', light: '#33170c', head: '#ecd2a2' },
  { deep: '#d2c23a', light: '#fbf59a' },
  { deep: '#6a1e06', light: '#d9741a', head: '#fbe9c6' },
  { deep: '#5d8fa8', light: '#bfe2ee' },
];
const INKS = ['#8e1c22', '#1d5a3c', '#1b3f78'];

const HEIGHT = 2.1;
const MOUTH = 0.62;

/** A pint glass, with the bulge below its lip. */
const nonic = keep(() =>
  lathe(
    [
      [0.43, 0],
      [0.45, 0.15],
      [0.55, 1.25],
      [0.63, 1.5],
      [0.59, 1.72],
      [MOUTH, HEIGHT],
    ],
    20,
  ),
);

/** The glass and what is in it are one painted skin, highlights and all. */
const filled = keep((drink: number) => {
  const { deep, light, head } = nth(MENU, drink);
  const map = paint(256, 128, (brush) => {
    const random = seeded('bubbles', drink);
    const body = brush.createLinearGradient(0, 128, 0, 30);
    body.addColorStop(0, '#d8dcd0');
    body.addColorStop(0.12, deep);
    body.addColorStop(0.8, light);
    brush.fillStyle = body;
    brush.fillRect(0, 0, 256, 128);
    for (const _ of range(70)) disc(brush, random() * 256, 30 + random() * 85, 0.6 + random(), '#ffffff48');
    brush.fillStyle = head ?? '#dbe9e6';
    brush.fillRect(0, 0, 256, head ? 30 : 12);
    const shine = brush.createLinearGradient(64, 0, 192, 0);
    const streaks = [
      '#ffffff60',
      '#00000020',
      '#ffffff00',
      '#ffffffa0',
      '#ffffff10',
      '#ffffff00',
      '#00000000',
      '#00000020',
      '#20080060',
      '#20080070',
      '#ffffff50',
    ];
    for (const [index, streak] of streaks.entries()) shine.addColorStop(index / (streaks.length - 1), streak);
    brush.fillStyle = shine;
    brush.fillRect(0, 0, 256, 128);
  });
  return new MeshBasicMaterial({ map });
});

const surface = keep((drink: number) => {
  const { deep, light, head } = nth(MENU, drink);
  const map = paint(128, 128, (brush) => {
    const random = seeded('foam', drink);
    brush.translate(64, 64);
    disc(brush, 0, 0, 92, head ?? light);
    hoop(brush, 0, 0, 62, 14, `${deep}38`);
    if (head) {
      around(brush, 60, () => hoop(brush, 56 * Math.sqrt(random()), 0, 1 + 2 * random(), 1, '#a8783838'));
      return;
    }
    brush.fillStyle = '#ffffffb0';
    around(brush, 3, () => brush.fillRect(8, -6, 30, 30));
  });
  return new MeshBasicMaterial({ map });
});

const slice = keep(() => new CylinderGeometry(0.36, 0.36, 0.08, 20));
const lemon = keep(() => {
  const map = paint(64, 64, (brush) => {
    brush.translate(32, 32);
    disc(brush, 0, 0, 46, '#f2c40e');
    disc(brush, 0, 0, 27, '#fffbe0');
    brush.fillStyle = '#f9dc48';
    around(brush, 8, () => brush.fill(new Path2D('M3 0l19-7q4 7 0 14z')));
  });
  return new MeshBasicMaterial({ map });
});
const straw = keep(() => new CylinderGeometry(0.055, 0.055, 1.1, 8));

const pulp = keep((ink: string) => {
  const map = paint(128, 128, (brush) => {
    brush.translate(64, 64);
    disc(brush, 0, 0, 92, '#dcc9a0');
    hoop(brush, 0, 0, 50, 16, ink);
    around(brush, 20, () => disc(brush, 50, 0, 2.6, '#dcc9a0'));
    hoop(brush, 0, 0, 37, 2, ink);
  });
  return new MeshLambertMaterial({ map });
});

/** One seat's drink, on its beer mat. */
export function Drink({ seat, position }: { seat: number; position: Point }): ReactNode {
  const drink = seat % MENU.length;
  return (
    <group position={position}>
      <mesh geometry={tile()} material={gloom()} position-y={0.03} scale={2.5 * MAT_RADIUS} />
      <mesh
        geometry={round(MAT_RADIUS)}
        material={pulp(nth(INKS, seat % INKS.length))}
        position-y={0.08}
        receiveShadow
      />
      <group position-y={0.08} scale={[0.95, 0.88, 0.95]}>
        <mesh geometry={nonic()} material={filled(drink)} castShadow />
        <mesh geometry={round(MOUTH)} material={surface(drink)} position-y={HEIGHT - 0.02} />
        <mesh geometry={ring(MOUTH, 0.035)} material={china()} position-y={HEIGHT} />
        {!nth(MENU, drink).head && (
          <>
            <mesh geometry={slice()} material={lemon()} position={[-0.5, HEIGHT + 0.12, 0.1]} rotation-x={1.1} />
            <mesh geometry={straw()} material={leather()} position={[0.36, HEIGHT + 0.25, -0.1]} rotation-z={-0.45} />
          </>
        )}
      </group>
    </group>
  );
}
