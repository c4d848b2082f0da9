import { range } from '#shared/lists.ts';
import { between, seeded, type Random } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { CircleGeometry, MeshLambertMaterial, SphereGeometry, Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { glow } from '../../../scene/paint.ts';
import { lathe, tile, warp } from '../../../scene/shapes.ts';
import { brass, china, gloom } from './finishes.ts';
import { TABLE_Y } from './layout.ts';

const GOLDEN_ANGLE = 2.4;

const bowl = lathe(32, [
  [0.6, 0],
  [1.1, 0.3],
  [1.36, 0.8],
  [1.3, 0.86],
  [1.22, 0.78],
  [0.95, 0.36],
  [0, 0.2],
]);

const potatoSlice = new CircleGeometry(0.38, 12).rotateX(-Math.PI / 2).scale(1, 1, 0.78);
const crisp = warp(potatoSlice, ({ x, z }) => new Vector3(x, x ** 2 - z ** 2, z));
const peanut = new SphereGeometry(0.14, 5, 3).scale(1.5, 1, 1);

/** A mound that fills a bowl. */
const heap = (count: number, snack: BufferGeometry, random: Random): BufferGeometry =>
  mergeGeometries(
    range(count).map((index) =>
      snack
        .clone()
        .rotateX(between(random, -0.6, 0.6))
        .rotateY(between(random, 0, 6))
        .translate(0.95 * Math.sqrt(index / count), 1.15 - (0.45 * index) / count + between(random, -0.08, 0.08), 0)
        .rotateY(index * GOLDEN_ANGLE),
    ),
  );

const crisps = heap(30, crisp, seeded('crisps'));
const peanuts = heap(64, peanut, seeded('peanuts'));
const crispSkin = new MeshLambertMaterial({ map: glow('#fbdc84', '#fbdc84', '#dc9c38'), emissive: '#40260a' });
const peanutSkin = new MeshLambertMaterial({ map: glow('#d9a562', '#d9a562', '#b97c3c'), emissive: '#40260a' });

/** Crisps and peanuts, outside the ring of drinks. */
export function Snacks(): ReactNode {
  return (
    <>
      <group position={[8.5, TABLE_Y, -8]} scale={1.1}>
        <mesh geometry={tile} material={gloom} position-y={0.04} scale={3.2} />
        <mesh geometry={bowl} material={china} castShadow />
        <mesh geometry={crisps} material={crispSkin} castShadow receiveShadow />
      </group>
      <group position={[-8.9, TABLE_Y, 7.4]} scale={0.85}>
        <mesh geometry={tile} material={gloom} position-y={0.04} scale={3.2} />
        <mesh geometry={bowl} material={brass} castShadow />
        <mesh geometry={peanuts} material={peanutSkin} />
      </group>
    </>
  );
}
