import type { Texture } from 'three';
import { between, seeded } from '#shared/random.ts';
import { paint, TURN } from './paint.ts';

const SIZE = 1024;

/** Planks that run from left to right, and repeat without a seam. */
export function planks(count: number, hue: number, lightness: number): Texture {
  const width = SIZE / count;
  return paint(SIZE, SIZE, (brush) => {
    const random = seeded('planks', count, hue);
    for (let top = 0; top < SIZE; top += width) {
      brush.fillStyle = `hsl(${hue + between(random, -2, 2)} 36% ${lightness + between(random, -3, 3)}%)`;
      brush.fillRect(0, top, SIZE, width);
      const knot = { x: between(random, 150, SIZE - 150), y: top + between(random, 0.3, 0.7) * width };
      const phase = random() * TURN;
      for (let y = top; y < top + width; y += between(random, 1, 4)) {
        brush.beginPath();
        for (let x = 0; x <= SIZE; x += 16) {
          const swell = Math.exp(-(((x - knot.x) / 70) ** 2) - Math.abs(y - knot.y) / 30) * Math.sign(y - knot.y);
          brush.lineTo(x, y + 13 * swell + 3 * Math.sin((x / SIZE) * TURN * 2 + phase + y / 40));
        }
        brush.lineWidth = between(random, 0.5, 2.2);
        brush.strokeStyle =
          random() < 0.7 ? `rgb(35 14 3 / ${random() * 0.3})` : `rgb(255 205 140 / ${random() * 0.16})`;
        brush.stroke();
      }
      brush.fillStyle = '#2a120577';
      brush.beginPath();
      brush.ellipse(knot.x, knot.y, 24, 7, 0, 0, TURN);
      brush.fill();
      brush.fillStyle = '#160902';
      brush.fillRect(0, top, SIZE, 3);
      brush.fillStyle = '#ffd9a030';
      brush.fillRect(0, top + 3, SIZE, 2);
    }
  });
}
