import { PLATE } from '#shared/games/bembel/tray.ts';
import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { BoxGeometry, CatmullRomCurve3, MeshStandardMaterial, TubeGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { plain } from '../../../scene/materials.ts';
import { painted, TURN } from '../../../scene/paint.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { lathe, verticesOf } from '../../../scene/shapes.ts';
import { COBALT, leaf } from './ornament.ts';

const LENGTHS = 72;
const SIDES = 8;

/** From one tip through the twist to the belly. The other arm is its mirror image, passing underneath. */
const ARM = [
  [0.62, 0.24, 0.62],
  [0.25, 0.26, 0.2],
  [-0.12, 0.2, -0.25],
  [-0.5, 0.05, -0.72],
  [-1, 0, -0.6],
  [-1.15, 0, 0],
  [-0.75, 0, 0.62],
] as const;

const rope = new CatmullRomCurve3([
  ...ARM.map(([x, y, z]) => new Vector3(x, y, z)),
  new Vector3(0, 0, 0.85),
  ...ARM.map(([x, y, z], index) => new Vector3(-x, index ? y / 5 : y, z)).toReversed(),
]);

const girth = (along: number): number => 0.11 + 0.14 * Math.sin(along * Math.PI) ** 4;

// A tube of radius 1 is drawn in to the dough's girth, and closed at both tips. It keeps the tube's shading.
const dough = new TubeGeometry(rope, LENGTHS, 1, SIDES);
dough.setFromPoints(
  verticesOf(dough).map((vertex, index) => {
    const along = Math.floor(index / (SIDES + 1)) / LENGTHS;
    return rope.getPointAt(along).lerp(vertex, along === 0 || along === 1 ? 0 : girth(along));
  }),
);

const random = seeded('salt');
const salt = mergeGeometries(
  range(46).map(() => {
    const along = between(random, 0.15, 0.85);
    const { x, y, z } = rope.getPointAt(along);
    return new BoxGeometry(0.06, 0.05, 0.05)
      .rotateY(random() * TURN)
      .translate(x + between(random, -0.07, 0.07), y + girth(along), z + between(random, -0.07, 0.07));
  }),
);

const dish = lathe(32, [
  [PLATE.radius - 0.2, 0],
  [PLATE.radius, 0.26],
  [PLATE.radius - 0.05, 0.31],
  [PLATE.radius - 0.45, 0.2],
  [PLATE.radius - 0.6, 0.1],
  [0, 0.1],
]);
// Painted from above, like a real plate.
for (const [index, { x, z }] of verticesOf(dish).entries())
  dish.getAttribute('uv').setXY(index, 0.5 + x / PLATE.radius / 2, 0.5 + z / PLATE.radius / 2);

const china = painted(new MeshStandardMaterial({ roughness: 0.3 }), 256, 256, (brush) => {
  brush.centre();
  brush.disc(0, 0, 200, '#c4c5c2');
  brush.hoop(0, 0, 124, 8, COBALT);
  brush.around(20, () => leaf(brush, 102, 0, 1.4, 28));
});

/** A salted pretzel on a stoneware plate. */
export function Pretzel(): ReactNode {
  return (
    <>
      <Solid geometry={dish} material={china} />
      <group position-y={0.33} rotation-y={Math.PI} scale={1.12}>
        <mesh geometry={dough} material={plain('#8f4210', 0.35)} castShadow receiveShadow />
        <mesh geometry={salt} material={plain('#ffffff', 0.6)} />
      </group>
    </>
  );
}
