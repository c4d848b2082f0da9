import { range } from '#shared/lists.ts';
import {
  CircleGeometry,
  LatheGeometry,
  PlaneGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { keep } from './keep.ts';

/** Half of an outline, from the bottom up, to be turned on a lathe. */
export type Profile = readonly (readonly [radius: number, height: number])[];

/** A texture wraps it by height, with its middle towards the camera. */
export function lathe(sides: number, profile: Profile): LatheGeometry {
  const points = profile.map(([radius, height]) => new Vector2(radius, height));
  const geometry = new LatheGeometry(points, sides, Math.PI);
  const top = Math.max(...points.map(({ y }) => y));
  for (const [index, { y }] of verticesOf(geometry).entries()) geometry.getAttribute('uv').setY(index, y / top);
  return geometry;
}

export function verticesOf(geometry: BufferGeometry): Vector3[] {
  const position = geometry.getAttribute('position');
  return range(position.count).map((index) => new Vector3().fromBufferAttribute(position, index));
}

/** Moves every vertex of a geometry, and shades it anew. */
export function warp(geometry: BufferGeometry, move: (vertex: Vector3) => Vector3): BufferGeometry {
  geometry.setFromPoints(verticesOf(geometry).map(move)).computeVertexNormals();
  return geometry;
}

/** A unit square that lies flat, with the top of its texture away from the camera. */
export const tile = new PlaneGeometry().rotateX(-Math.PI / 2);

/** As few as still look round, since small triangles are slow without a graphics card. */
const sidesFor = (radius: number): number => (radius > 2 ? 72 : 20);

/** A disc that lies flat, with the top of its texture away from the camera. */
export const flatDisc = keep((radius: number) => new CircleGeometry(radius, sidesFor(radius)).rotateX(-Math.PI / 2));

export const flatRing = keep((radius: number, tube: number) =>
  new TorusGeometry(radius, tube, tube > 0.2 ? 10 : 4, sidesFor(radius)).rotateX(-Math.PI / 2),
);

/** One geometry made of so many copies, evenly spaced about the y axis. */
export const inACircle = (count: number, geometry: BufferGeometry): BufferGeometry =>
  mergeGeometries(range(count).map((index) => geometry.clone().rotateY((2 * Math.PI * index) / count)));
