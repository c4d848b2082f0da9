import type { ReactNode } from 'react';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../../scene/keep.ts';
import { disc, paint } from '../../../../scene/paint.ts';
import { sign } from '../signs.ts';
import { fade, Flat, rectangle } from './parts.tsx';

const PANEL = { width: 3.6, height: 1.8 };

const boards = keep(() =>
  sign(
    paint(512, 256, (brush) => {
      const random = seeded('fence');
      rectangle(brush, 0, 30, 512, 226, '#1d1220');
      for (let x = 0; x < 512; x += 512 / 22) {
        brush.fillStyle = `hsl(${between(random, 16, 26)} 42% ${between(random, 31, 39)}%)`;
        brush.fill(new Path2D(`M${x} 256V${between(random, 12, 16)}l5-7h11l5 7V256z`));
        for (let grain = 0; grain < 7; grain++) {
          rectangle(brush, x + random() * 20, between(random, 20, 200), 1, between(random, 30, 120), '#2a141028');
        }
        for (const y of [52, 200]) disc(brush, x + 10, y, 1.3, '#21141a');
      }
      brush.globalCompositeOperation = 'source-atop';
      rectangle(brush, 0, 0, 512, 256, fade(brush, 0, 256, '#ffb05030', '#2a183848', '#140f28c0'));
      for (let x = 0; x < 512; x += 2) {
        brush.fillStyle = `hsl(140 32% ${between(random, 9, 16)}%)`;
        brush.fill(new Path2D(`M${x} 256l${between(random, -4, 7)} ${between(random, -26, -8)}L${x + 4} 256z`));
      }
    }),
  ),
);

export function Fence(): ReactNode {
  return (
    <>
      {[-4.4, -0.8, 2.8, 6.4].map((x) => (
        <Flat key={x} material={boards()} at={[x, 0, -5]} {...PANEL} turn={0} order={-7} />
      ))}
      {[-3.2, 5.8].map((z) => (
        <Flat key={z} material={boards()} at={[-6.2, 0, z]} {...PANEL} turn={Math.PI / 2} order={-7} />
      ))}
    </>
  );
}
