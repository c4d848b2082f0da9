import type { ReactNode } from 'react';
import { Float32BufferAttribute, MathUtils, MeshBasicMaterial, PlaneGeometry } from 'three';
import { range, sum } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, paint, placed, tiled, type Brush } from '../../../scene/paint.ts';
import { FLOOR_Y, LAMPS, TABLE_RADIUS } from './layout.ts';
import { around } from './print.ts';

const WIDTH = 104;
const DEPTH = 80;
const REPEAT = 6.5;
const [RED, NAVY, OCHRE] = ['#63222a', '#263248', '#9c7442'];

function rosette(brush: Brush): void {
  around(brush, 8, () => disc(brush, 50, 0, 25, OCHRE));
  around(brush, 8, () => disc(brush, 50, 0, 21, NAVY));
  disc(brush, 0, 0, 50, NAVY);
  around(brush, 8, (petal) => {
    brush.fillStyle = petal % 2 ? '#3d6a58' : OCHRE;
    brush.fill(new Path2D('M16 0q22-20 46 0q-24 20-46 0z'));
  });
  disc(brush, 0, 0, 15, RED);
  hoop(brush, 0, 0, 15, 3, OCHRE);
}

const wool = keep(() => {
  const map = paint(256, 256, (brush) => {
    const random = seeded('carpet');
    brush.translate(128, 128);
    disc(brush, 0, 0, 190, RED);
    rosette(brush);
    around(brush, 4, () => {
      hoop(brush, 128, 128, 88, 4, '#430c12');
      hoop(brush, 128, 128, 78, 2, `${OCHRE}90`);
      placed(brush, 128, 128, 0, 0.55, () => rosette(brush));
      brush.fillStyle = OCHRE;
      brush.fill(new Path2D('M104 0l24-13 24 13-24 13z'));
    });
    brush.fillStyle = '#10040430';
    for (const _ of range(3500)) brush.fillRect(random() * 256 - 128, random() * 256 - 128, 2, 2);
  });
  return new MeshBasicMaterial({ map: tiled(map, WIDTH / REPEAT, DEPTH / REPEAT), vertexColors: true });
});

/** Pools of light round the lamps, and shade under the table. */
function brightness(x: number, z: number): number {
  const pools = sum(LAMPS.map((lamp) => 0.7 * Math.exp(-((x - lamp[0]) ** 2 + (z - lamp[2]) ** 2) / 80)));
  const fromTable = Math.hypot(x - 1.5, z + 3);
  const spill = 0.2 * Math.exp(-((fromTable / 24) ** 2));
  return (
    (0.05 + spill + pools) * MathUtils.lerp(0.2, 1, MathUtils.smoothstep(fromTable, TABLE_RADIUS - 2, TABLE_RADIUS + 5))
  );
}

// The light is worked out at the vertices, because the floor fills much of the screen.
const floor = keep(() => {
  const geometry = new PlaneGeometry(WIDTH, DEPTH, 26, 20).rotateX(-Math.PI / 2).translate(0, FLOOR_Y, -14);
  const position = geometry.getAttribute('position');
  const colours = range(position.count).flatMap((vertex) => {
    const light = brightness(position.getX(vertex), position.getZ(vertex));
    return [light, 0.84 * light, 0.66 * light];
  });
  return geometry.setAttribute('color', new Float32BufferAttribute(colours, 3));
});

export function Carpet(): ReactNode {
  return <mesh geometry={floor()} material={wool()} renderOrder={3} />;
}
