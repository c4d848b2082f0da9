import type { ReactNode } from 'react';
import { CircleGeometry, MeshLambertMaterial, SphereGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { range } from '#shared/lists.ts';
import { between, seeded, type Random } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { glow } from '../../../scene/paint.ts';
import { lathe, tile } from '../../../scene/shapes.ts';
import type { Point } from '../../../scene/shot.ts';
import { brass, china, gloom } from './finishes.ts';
import { TABLE_Y } from './layout.ts';

const GOLDEN_ANGLE = 2.4;

const bowl = keep(() =>
  lathe([
    [0.6, 0],
    [1.1, 0.3],
    [1.36, 0.8],
    [1.3, 0.86],
    [1.22, 0.78],
    [0.95, 0.36],
    [0, 0.2],
  ]),
);

function crisp(): BufferGeometry {
  const geometry = new CircleGeometry(0.38, 12).rotateX(-Math.PI / 2).scale(1, 1, 0.78);
  const position = geometry.getAttribute('position');
  for (const vertex of range(position.count))
    position.setY(vertex, position.getX(vertex) ** 2 - position.getZ(vertex) ** 2);
  geometry.computeVertexNormals();
  return geometry;
}

const peanut = (): BufferGeometry => new SphereGeometry(0.14, 5, 3).scale(1.5, 1, 1);

/** A mound that fills a bowl. */
const heap = (count: number, make: () => BufferGeometry, random: Random): BufferGeometry =>
  mergeGeometries(
    range(count).map((index) =>
      make()
        .rotateX(between(random, -0.6, 0.6))
        .rotateY(between(random, 0, 6))
        .translate(0.95 * Math.sqrt(index / count), 1.15 - (0.45 * index) / count + between(random, -0.08, 0.08), 0)
        .rotateY(index * GOLDEN_ANGLE),
    ),
  );

const crisps = keep(() => heap(30, crisp, seeded('crisps')));
const peanuts = keep(() => heap(64, peanut, seeded('peanuts')));
const fried = keep(
  (middle: string, edge: string) => new MeshLambertMaterial({ map: glow(middle, middle, edge), emissive: '#40260a' }),
);

function Bowl({ position, scale, children }: { position: Point; scale: number; children: ReactNode }): ReactNode {
  return (
    <group position={position} scale={scale}>
      <mesh geometry={tile()} material={gloom()} position-y={0.04} scale={3.2} />
      {children}
    </group>
  );
}

/** Crisps and peanuts, outside the ring of drinks. */
export function Snacks(): ReactNode {
  return (
    <>
      <Bowl position={[8.5, TABLE_Y, -8]} scale={1.1}>
        <mesh geometry={bowl()} material={china()} castShadow />
        <mesh geometry={crisps()} material={fried('#fbdc84', '#dc9c38')} castShadow receiveShadow />
      </Bowl>
      <Bowl position={[-8.9, TABLE_Y, 7.4]} scale={0.85}>
        <mesh geometry={bowl()} material={brass()} castShadow />
        <mesh geometry={peanuts()} material={fried('#d9a562', '#b97c3c')} />
      </Bowl>
    </>
  );
}
