import { LatheGeometry, MeshStandardMaterial, PlaneGeometry, Vector2 } from 'three';
import { keep } from './keep.ts';

/** Half of an outline, from the bottom up, to be turned on a lathe. */
export type Profile = readonly (readonly [radius: number, height: number])[];

/** A texture wraps it by height, with its middle towards the camera. */
export function lathe(profile: Profile, segments = 32): LatheGeometry {
  const points = profile.map(([radius, height]) => new Vector2(radius, height));
  const geometry = new LatheGeometry(points, segments, Math.PI);
  const top = Math.max(...points.map(({ y }) => y));
  const uv = geometry.getAttribute('uv');
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setY(vertex, position.getY(vertex) / top);
  return geometry;
}

/** A unit square that lies flat, with the top of its texture away from the camera. */
export const tile = keep(() => new PlaneGeometry().rotateX(-Math.PI / 2));

export const plain = keep((color: string, roughness: number) => new MeshStandardMaterial({ color, roughness }));
