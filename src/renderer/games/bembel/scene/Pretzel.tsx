import type { ReactNode } from 'react';
import { BoxGeometry, CatmullRomCurve3, MeshStandardMaterial, TubeGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PLATE } from '#shared/games/bembel/tray.ts';
import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, paint, TURN } from '../../../scene/paint.ts';
import { Solid } from '../../../scene/Scenery.tsx';
import { lathe, plain } from '../../../scene/shapes.ts';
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

const rope = keep(
  () =>
    new CatmullRomCurve3([
      ...ARM.map(([x, y, z]) => new Vector3(x, y, z)),
      new Vector3(0, 0, 0.85),
      ...ARM.map(([x, y, z], index) => new Vector3(-x, index ? y / 5 : y, z)).toReversed(),
    ]),
);

const girth = (along: number): number => 0.11 + 0.14 * Math.sin(along * Math.PI) ** 4;

const dough = keep(() => {
  const geometry = new TubeGeometry(rope(), LENGTHS, 1, SIDES);
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const along = Math.floor(vertex / (SIDES + 1)) / LENGTHS;
    const thickness = vertex <= SIDES || along === 1 ? 0 : girth(along);
    const { x, y, z } = rope().getPointAt(along).lerp(new Vector3().fromBufferAttribute(position, vertex), thickness);
    position.setXYZ(vertex, x, y, z);
  }
  return geometry;
});

const salt = keep(() => {
  const random = seeded('salt');
  return mergeGeometries(
    range(46).map(() => {
      const along = between(random, 0.15, 0.85);
      const { x, y, z } = rope().getPointAt(along);
      return new BoxGeometry(0.06, 0.05, 0.05)
        .rotateY(random() * TURN)
        .translate(x + between(random, -0.07, 0.07), y + girth(along), z + between(random, -0.07, 0.07));
    }),
  );
});

const dish = keep(() => {
  const { radius } = PLATE;
  const geometry = lathe([
    [radius - 0.2, 0],
    [radius, 0.26],
    [radius - 0.05, 0.31],
    [radius - 0.45, 0.2],
    [radius - 0.6, 0.1],
    [0, 0.1],
  ]);
  // Painted from above, like a real plate.
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    geometry
      .getAttribute('uv')
      .setXY(vertex, 0.5 + position.getX(vertex) / radius / 2, 0.5 + position.getZ(vertex) / radius / 2);
  }
  return geometry;
});

const china = keep(() => {
  const map = paint(256, 256, (brush) => {
    disc(brush, 128, 128, 200, '#c4c5c2');
    hoop(brush, 128, 128, 124, 8, COBALT);
    brush.fillStyle = COBALT;
    for (let angle = 0; angle < TURN; angle += TURN / 20) {
      leaf(brush, 128 + 102 * Math.cos(angle), 128 + 102 * Math.sin(angle), angle + 1.4, 28);
    }
  });
  return new MeshStandardMaterial({ map, roughness: 0.3 });
});

/** A salted pretzel on a stoneware plate. */
export function Pretzel(): ReactNode {
  return (
    <>
      <Solid geometry={dish()} material={china()} />
      <group position-y={0.33} rotation-y={Math.PI} scale={1.12}>
        <mesh geometry={dough()} material={plain('#8f4210', 0.35)} castShadow receiveShadow />
        <mesh geometry={salt()} material={plain('#ffffff', 0.6)} />
      </group>
    </>
  );
}
