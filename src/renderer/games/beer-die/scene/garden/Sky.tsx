import type { ReactNode } from 'react';
import { between, seeded, type Random } from '#shared/random.ts';
import { keep } from '../../../../scene/keep.ts';
import { disc, paint, type Brush } from '../../../../scene/paint.ts';
import { sign } from '../signs.ts';
import { fade, Flat, oval, rectangle } from './parts.tsx';

const WIDTH = 2048;
const HEIGHT = 768;
const HORIZON = 690;

function clouds(brush: Brush, random: Random): void {
  for (let cloud = 0; cloud < 26; cloud++) {
    const x = random() * WIDTH;
    const y = between(random, 450, 630);
    const colour = `hsl(${325 + (y - 450) / 2.8} 80% ${60 + (y - 450) / 11}% / 0.11)`;
    for (let wisp = 0; wisp < 9; wisp++) {
      oval(
        brush,
        x + between(random, -70, 70),
        y + between(random, -7, 7),
        between(random, 30, 100),
        between(random, 2, 6),
        0,
        colour,
      );
    }
  }
}

function treeline(brush: Brush, random: Random, top: number, colour: string): void {
  for (let x = 0; x < WIDTH; x += between(random, 1, 5)) {
    const crown = top + 14 + 7 * Math.sin(x / 47 + top) + between(random, -5, 5);
    disc(brush, x, crown, between(random, 5, 11), colour);
    rectangle(brush, x - 4, crown, 8, HEIGHT, colour);
  }
}

const dusk = keep(() =>
  sign(
    paint(WIDTH, HEIGHT, (brush) => {
      const random = seeded('dusk');
      rectangle(
        brush,
        0,
        0,
        WIDTH,
        HEIGHT,
        fade(brush, 280, HORIZON - 20, '#12153f', '#1e2058', '#372a72', '#6b3782', '#c4527c', '#ff8f62', '#ffcf80'),
      );
      for (let star = 0; star < 420; star++) {
        const y = between(random, 60, 510);
        disc(brush, random() * WIDTH, y, between(random, 0.4, 0.9), `rgb(255 245 230 / ${1.25 - y / 480})`);
      }
      brush.fillStyle = '#f5dfb8';
      brush.fill(new Path2D('M1140 452a12 12 0 1 0 13 16 10.4 10.4 0 0 1-13-16'));
      clouds(brush, random);
      treeline(brush, random, HORIZON - 44, '#8a4272');
      treeline(brush, random, HORIZON - 20, '#432a58');
    }),
  ),
);

export function Sky(): ReactNode {
  return <Flat material={dusk()} at={[-5.6, -0.6, -8.7]} width={50} height={18.75} order={-9} />;
}
