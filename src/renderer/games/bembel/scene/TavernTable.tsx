import { between, seeded, type Random } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { MeshLambertMaterial, PlaneGeometry, Vector3 } from 'three';
import { curve, paint, tiled, TURN, type Brush } from '../../../scene/paint.ts';
import { tile, warp } from '../../../scene/shapes.ts';

const CLOTH_SIZE = 24.5;

const [PIXELS, PLANKS] = [1024, 6];
const PLANK_WIDTH = PIXELS / PLANKS;

/** A plank from left to right, whose grain parts round a knot and repeats without a seam. */
function plank(brush: Brush, top: number, random: Random): void {
  brush.rectangle(0, top, PIXELS, PLANK_WIDTH, `hsl(${between(random, 22, 26)} 36% ${between(random, 27, 33)}%)`);
  const knot = { x: between(random, 150, PIXELS - 150), y: top + between(random, 0.3, 0.7) * PLANK_WIDTH };
  const phase = random() * TURN;
  for (let y = top; y < top + PLANK_WIDTH; y += between(random, 1, 4)) {
    const fibre = curve(0, PIXELS, 16, (x) => {
      const swell = Math.exp(-(((x - knot.x) / 70) ** 2) - Math.abs(y - knot.y) / 30) * Math.sign(y - knot.y);
      return [x, y + 13 * swell + 3 * Math.sin((x / PIXELS) * TURN * 2 + phase + y / 40)];
    });
    const width = between(random, 0.5, 2.2);
    const colour = random() < 0.7 ? `rgb(35 14 3 / ${random() * 0.3})` : `rgb(255 205 140 / ${random() * 0.16})`;
    brush.stroke(fibre, width, colour);
  }
  brush.oval(knot.x, knot.y, 24, 7, 0, '#2a120577');
  brush.rectangle(0, top, PIXELS, 3, '#160902');
  brush.rectangle(0, top + 3, PIXELS, 2, '#ffd9a030');
}

const planks = paint(PIXELS, PIXELS, (brush) => {
  const random = seeded('planks', PLANKS, 24);
  for (let top = 0; top < PIXELS; top += PLANK_WIDTH) plank(brush, top, random);
});

// What fills the screen is matt, because highlights are slow to work out without a graphics card.
const oak = new MeshLambertMaterial({ map: tiled(planks, 2.4, 1.5) });
const bench = new MeshLambertMaterial({ map: planks, color: '#b0a090' });

const checks = paint(128, 128, (brush) => {
  brush.rectangle(0, 0, 128, 128, '#e6d8bd');
  brush.rectangle(0, 0, 64, 128, '#8f222499');
  brush.rectangle(0, 0, 128, 64, '#8f222499');
  for (let thread = 0; thread < 128; thread += 8) {
    brush.rectangle(thread, 0, 3, 128, '#30100818');
    brush.rectangle(0, thread, 128, 3, '#30100818');
  }
});
const gingham = new MeshLambertMaterial({ map: tiled(checks, 12.5, 12.5) });

const cloth = warp(new PlaneGeometry(CLOTH_SIZE, CLOTH_SIZE, 40, 40).rotateX(-Math.PI / 2), ({ x, z }) => {
  const fold = (1 + Math.sin(x * 1.3 + 2 * Math.sin(z * 0.45))) * (1 + Math.sin(z * 0.7 - x * 0.3));
  return new Vector3(x + 0.07 * Math.sin(z * 0.9), 0.03 + 0.06 * fold, z + 0.07 * Math.sin(x * 1.1));
});

/** An oak table with its top at y = 0, a checked cloth, and the bench behind it. */
export function TavernTable(): ReactNode {
  return (
    <>
      <mesh geometry={cloth} material={gingham} position-z={2} rotation-y={0.62} renderOrder={2} receiveShadow />
      <mesh geometry={tile} material={oak} position-z={4.5} scale={[76, 1, 39]} renderOrder={3} receiveShadow />
      <mesh geometry={tile} material={bench} position={[0, -5, -24.6]} scale={[90, 1, 10]} renderOrder={4} />
    </>
  );
}
