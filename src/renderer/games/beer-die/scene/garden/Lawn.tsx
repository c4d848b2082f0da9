import type { ReactNode } from 'react';
import { CylinderGeometry, MeshLambertMaterial } from 'three';
import { range } from '@shared/lists';
import { between, seeded } from '@shared/random';
import { keep } from '../../../../scene/keep';
import { disc, paint, tiled } from '../../../../scene/paint';
import { tile } from '../../../../scene/shapes';
import { matte, rectangle } from './parts';

const SIZE = 512;
const SHADES = 6;
const LAWN = { width: 15, length: 12, repeat: 2.2 };

const grass = keep(() => {
  const random = seeded('grass');
  const map = paint(SIZE, SIZE, (brush) => {
    rectangle(brush, 0, 0, SIZE, SIZE, '#2c5a34');
    brush.lineWidth = 1.7;
    for (const shade of range(SHADES)) {
      brush.strokeStyle = `hsl(${134 - shade * 6} 36% ${21 + shade * 3.2}%)`;
      for (let blade = 0; blade < 1300; blade++) {
        const [x, y, lean, tall] = [random() * SIZE, random() * SIZE, between(random, -5, 5), between(random, 6, 15)];
        // A blade that leaves by the top comes back at the bottom, so the seams do not show.
        for (const foot of y < tall ? [y, y + SIZE] : [y]) {
          brush.beginPath();
          brush.moveTo(x, foot);
          brush.lineTo(x + lean, foot - tall);
          brush.stroke();
        }
      }
    }
    // The mower's stripes.
    rectangle(brush, 0, 0, SIZE / 2, SIZE, '#06201818');
    for (let clover = 0; clover < 9; clover++) disc(brush, random() * SIZE, random() * SIZE, 2, '#b9c48a');
  });
  return new MeshLambertMaterial({ map: tiled(map, LAWN.width / LAWN.repeat, LAWN.length / LAWN.repeat) });
});

const flagstone = keep(() => new CylinderGeometry(0.25, 0.27, 0.04, 7));

/** The grass, and stepping stones from the back door. */
export function Lawn(): ReactNode {
  return (
    <>
      <mesh geometry={tile()} material={grass()} position={[1.3, 0, 1]} scale={[LAWN.width, 1, LAWN.length]} />
      {range(5).map((stone) => (
        <mesh
          key={stone}
          geometry={flagstone()}
          material={matte(stone % 2 ? '#8c8580' : '#7d7a7c')}
          position={[-4.7 + stone * 0.62, 0, 1.2 + 0.3 * Math.sin(stone * 0.9)]}
          rotation-y={stone * 2}
        />
      ))}
    </>
  );
}
