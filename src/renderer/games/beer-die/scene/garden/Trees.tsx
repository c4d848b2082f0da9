import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { keep } from '../../../../scene/keep.ts';
import { sign } from '../../../../scene/materials.ts';
import { painted, TURN } from '../../../../scene/paint.ts';
import { Flat, TO_CAMERA } from './parts.tsx';

const tree = keep((seed: number) =>
  painted(sign(), 512, 512, (brush) => {
    const random = seeded('tree', seed);
    brush.shape('M236 512q10-120-40-230l14-6 42 90 34-100 14 6q-36 130-22 240z', '#1d1428');
    for (let bough = 0; bough < 34; bough++) {
      const out = 165 * Math.sqrt(bough / 34);
      const x = 256 + out * Math.cos(bough * 2.4);
      const y = 215 + 0.82 * out * Math.sin(bough * 2.4);
      brush.disc(x, y, 36, '#121a2c');
      for (let leaf = 0; leaf < 80; leaf++) {
        const angle = random() * TURN;
        const reach = 56 * Math.sqrt(random());
        // The lamps are below, so each bough is warmest on its underside.
        const lit = Math.max(0, (Math.sin(angle) * reach) / 56) * (y / 350);
        const colour = `hsl(${195 - 105 * lit} 36% ${11 + 17 * lit + between(random, 0, 4)}%)`;
        brush.oval(x + reach * Math.cos(angle), y + 0.8 * reach * Math.sin(angle), 7, 3.5, random() * TURN, colour);
      }
    }
  }),
);

const shrub = keep((petals: string) =>
  painted(sign(), 256, 160, (brush) => {
    const random = seeded('shrub', petals);
    brush.oval(128, 160, 100, 115, 0, '#101d20');
    for (let leaf = 0; leaf < 620; leaf++) {
      const angle = random() * Math.PI;
      const reach = Math.sqrt(random());
      const [x, y] = [128 + 114 * reach * Math.cos(angle), 158 - 138 * reach * Math.sin(angle)];
      if (leaf > 570) brush.disc(x, y, between(random, 2.5, 5), petals);
      else brush.oval(x, y, 9, 4, random() * TURN, `hsl(${100 + y / 3} 38% ${between(random, 17, 29) - y / 14}%)`);
    }
  }),
);

// The sky behind the arc is left clear.
const TREES = [
  { x: 2.4, z: -7, size: 6.4 },
  { x: 6.5, z: -7.4, size: 7 },
  { x: -8.6, z: -4.4, size: 6.6 },
];
const SHRUBS = [
  { x: -5.4, z: -4.4, size: 2, petals: '#b86ca8' },
  { x: -5.6, z: -2.4, size: 1.5, petals: '#d9a860' },
  { x: -3.4, z: -4.95, size: 1.3, petals: '#d9a860' },
  { x: 0.7, z: -4.95, size: 1.7, petals: '#b86ca8' },
  { x: 2.2, z: -4.95, size: 1.3, petals: '#d9a860' },
  { x: -5.5, z: 2.7, size: 1.4, petals: '#b86ca8' },
];

export function Trees(): ReactNode {
  return (
    <>
      {TREES.map(({ x, z, size }, index) => (
        <Flat key={x} material={tree(index % 2)} at={[x, 0, z]} size={[size, size]} renderOrder={-8} />
      ))}
      {SHRUBS.map(({ x, z, size, petals }) => (
        <Flat
          key={x}
          material={shrub(petals)}
          at={[x, 0, z]}
          size={[size, size * 0.62]}
          rotation-y={x > -4 ? 0 : TO_CAMERA}
          renderOrder={-5}
        />
      ))}
    </>
  );
}
