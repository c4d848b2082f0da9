import { nth, range } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { CylinderGeometry, MeshBasicMaterial, MeshLambertMaterial } from 'three';
import { keep } from '../../../scene/keep.ts';
import { paint, painted, withStops } from '../../../scene/paint.ts';
import { flatDisc, flatRing, lathe, tile } from '../../../scene/shapes.ts';
import type { Point } from '../../../scene/shot.ts';
import { china, gloom, leather } from './finishes.ts';
import { MAT_RADIUS } from './layout.ts';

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
const nonic = lathe(20, [
  [0.43, 0],
  [0.45, 0.15],
  [0.55, 1.25],
  [0.63, 1.5],
  [0.59, 1.72],
  [MOUTH, HEIGHT],
]);

/** Highlights and shades across the side of a glass that faces the camera, from left to right. */
const SHINE = [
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

/** The glass and what is in it are one painted skin, highlights and all. */
const filled = keep((drink: number) => {
  const { deep, light, head } = nth(MENU, drink);
  const map = paint(256, 128, (brush) => {
    const random = seeded('bubbles', drink);
    brush.rectangle(0, 0, 256, 128, brush.fade(128, 30, { 0: '#d8dcd0', 0.12: deep, 0.8: light }));
    for (const _ of range(70)) brush.disc(random() * 256, 30 + random() * 85, 0.6 + random(), '#ffffff48');
    brush.rectangle(0, 0, 256, head ? 30 : 12, head ?? '#dbe9e6');
    brush.rectangle(0, 0, 256, 128, withStops(brush.context.createLinearGradient(64, 0, 192, 0), SHINE));
  });
  return new MeshBasicMaterial({ map });
});

const surface = keep((drink: number) => {
  const { deep, light, head } = nth(MENU, drink);
  const map = paint(128, 128, (brush) => {
    const random = seeded('foam', drink);
    brush.centre();
    brush.disc(0, 0, 92, head ?? light);
    brush.hoop(0, 0, 62, 14, `${deep}38`);
    if (head) brush.around(60, () => brush.hoop(56 * Math.sqrt(random()), 0, 1 + 2 * random(), 1, '#a8783838'));
    else brush.around(3, () => brush.rectangle(8, -6, 30, 30, '#ffffffb0'));
  });
  return new MeshBasicMaterial({ map });
});

const slice = new CylinderGeometry(0.36, 0.36, 0.08, 20);
const lemon = painted(new MeshBasicMaterial(), 64, 64, (brush) => {
  brush.centre();
  brush.disc(0, 0, 46, '#f2c40e');
  brush.disc(0, 0, 27, '#fffbe0');
  brush.around(8, () => brush.shape('M3 0l19-7q4 7 0 14z', '#f9dc48'));
});
const straw = new CylinderGeometry(0.055, 0.055, 1.1, 8);

const beerMat = keep((ink: string) =>
  painted(new MeshLambertMaterial(), 128, 128, (brush) => {
    brush.centre();
    brush.disc(0, 0, 92, '#dcc9a0');
    brush.hoop(0, 0, 50, 16, ink);
    brush.around(20, () => brush.disc(50, 0, 2.6, '#dcc9a0'));
    brush.hoop(0, 0, 37, 2, ink);
  }),
);

/** One seat's drink, on its beer mat. */
export function Drink({ seat, position }: { seat: number; position: Point }): ReactNode {
  const drink = seat % MENU.length;
  const ink = nth(INKS, seat % INKS.length);
  return (
    <group position={position}>
      <mesh geometry={tile} material={gloom} position-y={0.03} scale={2.5 * MAT_RADIUS} />
      <mesh geometry={flatDisc(MAT_RADIUS)} material={beerMat(ink)} position-y={0.08} receiveShadow />
      <group position-y={0.08} scale={[0.95, 0.88, 0.95]}>
        <mesh geometry={nonic} material={filled(drink)} castShadow />
        <mesh geometry={flatDisc(MOUTH)} material={surface(drink)} position-y={HEIGHT - 0.02} />
        <mesh geometry={flatRing(MOUTH, 0.035)} material={china} position-y={HEIGHT} />
        {!nth(MENU, drink).head && (
          <>
            <mesh geometry={slice} material={lemon} position={[-0.5, HEIGHT + 0.12, 0.1]} rotation-x={1.1} />
            <mesh geometry={straw} material={leather} position={[0.36, HEIGHT + 0.25, -0.1]} rotation-z={-0.45} />
          </>
        )}
      </group>
    </group>
  );
}
