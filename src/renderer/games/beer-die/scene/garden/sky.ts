import { between, seeded, type Random } from '#shared/random.ts';
import { sign } from '../../../../scene/materials.ts';
import { painted, type Brush } from '../../../../scene/paint.ts';

const WIDTH = 2048;
const HEIGHT = 768;
const HORIZON = 690;
const ZENITH_TO_HORIZON = ['#12153f', '#1e2058', '#372a72', '#6b3782', '#c4527c', '#ff8f62', '#ffcf80'];

function clouds(brush: Brush, random: Random): void {
  for (let cloud = 0; cloud < 26; cloud++) {
    const x = random() * WIDTH;
    const y = between(random, 450, 630);
    const colour = `hsl(${325 + (y - 450) / 2.8} 80% ${60 + (y - 450) / 11}% / 0.11)`;
    for (let wisp = 0; wisp < 9; wisp++) {
      const [across, down] = [between(random, -70, 70), between(random, -7, 7)];
      brush.oval(x + across, y + down, between(random, 30, 100), between(random, 2, 6), 0, colour);
    }
  }
}

function treeline(brush: Brush, random: Random, top: number, colour: string): void {
  for (let x = 0; x < WIDTH; x += between(random, 1, 5)) {
    const crown = top + 14 + 7 * Math.sin(x / 47 + top) + between(random, -5, 5);
    brush.disc(x, crown, between(random, 5, 11), colour);
    brush.rectangle(x - 4, crown, 8, HEIGHT, colour);
  }
}

export const dusk = painted(sign(), WIDTH, HEIGHT, (brush) => {
  const random = seeded('dusk');
  brush.rectangle(0, 0, WIDTH, HEIGHT, brush.fade(280, HORIZON - 20, ZENITH_TO_HORIZON));
  for (let star = 0; star < 420; star++) {
    const y = between(random, 60, 510);
    brush.disc(random() * WIDTH, y, between(random, 0.4, 0.9), `rgb(255 245 230 / ${1.25 - y / 480})`);
  }
  brush.shape('M1140 452a12 12 0 1 0 13 16 10.4 10.4 0 0 1-13-16', '#f5dfb8');
  clouds(brush, random);
  treeline(brush, random, HORIZON - 44, '#8a4272');
  treeline(brush, random, HORIZON - 20, '#432a58');
});
