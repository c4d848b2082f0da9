import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { CylinderGeometry } from 'three';
import { paint, painted, tiled, TURN } from '../../../../scene/paint.ts';
import { tile } from '../../../../scene/shapes.ts';
import { dusky, matte } from './parts.tsx';

const SIZE = 512;
const SHADES = 6;
const LAWN = { width: 15, length: 12, repeat: 2.2 };

const blades = paint(SIZE, SIZE, (brush) => {
  const random = seeded('grass');
  brush.rectangle(0, 0, SIZE, SIZE, '#33623a');
  for (const shade of range(SHADES)) {
    const colour = `hsl(${134 - shade * 6} 36% ${24 + shade * 2.9}%)`;
    for (let blade = 0; blade < 1300; blade++) {
      const [x, y, lean, tall] = [random() * SIZE, random() * SIZE, between(random, -5, 5), between(random, 6, 15)];
      // A blade that leaves by the top comes back at the bottom, so the seams do not show.
      for (const foot of y < tall ? [y, y + SIZE] : [y]) brush.stroke(`M${x} ${foot}l${lean} ${-tall}`, 1.7, colour);
    }
  }
  // The mower's stripes.
  brush.rectangle(0, 0, SIZE / 2, SIZE, '#06201820');
  for (let clover = 0; clover < 9; clover++) brush.disc(random() * SIZE, random() * SIZE, 2, '#b9c48a');
});
const grass = dusky({ map: tiled(blades, LAWN.width / LAWN.repeat, LAWN.length / LAWN.repeat) });

const flagstone = new CylinderGeometry(0.25, 0.27, 0.04, 7);

/** Fallen leaves and daisies, to lay over the grass so that it does not visibly repeat. */
const litter = painted(dusky({ transparent: true, depthWrite: false }), 1024, 1024, (brush) => {
  const random = seeded('litter');
  for (let patch = 0; patch < 46; patch++) {
    const [x, y] = [between(random, 30, 994), between(random, 30, 994)];
    // None where the die comes down, or it would be one speck among many.
    if (Math.hypot(x - 512, y - 512) < 250) continue;
    for (let speck = 0; speck < 4; speck++) {
      const [across, down] = [x + between(random, -26, 26), y + between(random, -26, 26)];
      if (patch % 2) brush.oval(across, down, 5.5, 2.6, random() * TURN, `hsl(${between(random, 15, 45)} 62% 42%)`);
      else {
        brush.disc(across, down, 2.8, '#cfcbb8');
        brush.disc(across, down, 1.2, '#e8b020');
      }
    }
  }
});

/** The grass, and stepping stones from the back door. */
export function Lawn(): ReactNode {
  return (
    <>
      <mesh geometry={tile} material={grass} position={[1.3, 0, 1]} scale={[LAWN.width, 1, LAWN.length]} />
      <mesh geometry={tile} material={litter} position={[0, 0.005, -0.9]} scale={8} renderOrder={-6} />
      {range(5).map((stone) => (
        <mesh
          key={stone}
          geometry={flagstone}
          material={matte(stone % 2 ? '#8c8580' : '#7d7a7c')}
          position={[-4.7 + stone * 0.62, 0, 1.2 + 0.3 * Math.sin(stone * 0.9)]}
          rotation-y={stone * 2}
        />
      ))}
    </>
  );
}
