import { range, sum } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { Float32BufferAttribute, MathUtils, MeshBasicMaterial, PlaneGeometry } from 'three';
import { paint, tiled, type Brush } from '../../../scene/paint.ts';
import { verticesOf } from '../../../scene/shapes.ts';
import { FLOOR_Y, LAMPS, TABLE_RADIUS } from './layout.ts';

const WIDTH = 104;
const DEPTH = 80;
const REPEAT = 6.5;
const [RED, NAVY, OCHRE] = ['#63222a', '#263248', '#9c7442'];
/** Its shares of red, green and blue. */
const LAMPLIGHT = [1, 0.84, 0.66];

function rosette(brush: Brush): void {
  brush.around(8, () => brush.disc(50, 0, 25, OCHRE));
  brush.around(8, () => brush.disc(50, 0, 21, NAVY));
  brush.disc(0, 0, 50, NAVY);
  brush.around(8, (petal) => brush.shape('M16 0q22-20 46 0q-24 20-46 0z', petal % 2 ? '#3d6a58' : OCHRE));
  brush.disc(0, 0, 15, RED);
  brush.hoop(0, 0, 15, 3, OCHRE);
}

const pattern = paint(256, 256, (brush) => {
  const random = seeded('carpet');
  brush.centre();
  brush.disc(0, 0, 190, RED);
  rosette(brush);
  brush.around(4, () => {
    brush.hoop(128, 128, 88, 4, '#430c12');
    brush.hoop(128, 128, 78, 2, `${OCHRE}90`);
    brush.placed(128, 128, 0, 0.55, () => rosette(brush));
    brush.shape('M104 0l24-13 24 13-24 13z', OCHRE);
  });
  for (const _ of range(3500)) brush.rectangle(random() * 256 - 128, random() * 256 - 128, 2, 2, '#10040430');
});
const wool = new MeshBasicMaterial({ map: tiled(pattern, WIDTH / REPEAT, DEPTH / REPEAT), vertexColors: true });

/** Pools of light round the lamps, and shade under the table. */
function brightness(x: number, z: number): number {
  const pools = sum(LAMPS.map((lamp) => 0.7 * Math.exp(-((x - lamp[0]) ** 2 + (z - lamp[2]) ** 2) / 80)));
  const fromTable = Math.hypot(x - 1.5, z + 3);
  const spill = 0.2 * Math.exp(-((fromTable / 24) ** 2));
  const shade = MathUtils.lerp(0.2, 1, MathUtils.smoothstep(fromTable, TABLE_RADIUS - 2, TABLE_RADIUS + 5));
  return (0.05 + spill + pools) * shade;
}

// The light is worked out at the vertices, because the floor fills much of the screen.
const floor = new PlaneGeometry(WIDTH, DEPTH, 26, 20).rotateX(-Math.PI / 2).translate(0, FLOOR_Y, -14);
const colours = verticesOf(floor).flatMap(({ x, z }) => LAMPLIGHT.map((share) => share * brightness(x, z)));
floor.setAttribute('color', new Float32BufferAttribute(colours, 3));

export function Carpet(): ReactNode {
  return <mesh geometry={floor} material={wool} renderOrder={3} />;
}
