import { Vector3, type Camera, type Mesh } from 'three';
import { TABLE, type Pitch, type Point } from '#shared/physics/toss/pitch.ts';
import type { Shot } from '../../../scene/shot.ts';
import { shotsOf, sight, TOO_CLOSE, type ShotName } from './shots.ts';

/** What every piece needs to know in order to be drawn at a size that reads from a sofa. */
export interface View {
  pitch: Pitch;
  shot: Shot;
  /** Cups are drawn larger than life, so that their levels show and the enlarged die fits in. */
  cupScale: number;
}

const CUP_SCALES: Record<ShotName, number> = { toss: 1.9, catch: 1.6 };

export const viewOf = (pitch: Pitch, name: ShotName): View => ({
  pitch,
  shot: shotsOf(pitch.height)[name],
  cupScale: CUP_SCALES[name],
});

/** What is drawn over what. Hardly anything in play writes depth. */
export const ORDER = {
  paint: 1,
  /** The first of its three coats. */
  bar: 1,
  mark: 2,
  lining: 3,
  beer: 4,
  arrow: 4,
  reach: 4,
  hand: 5,
  trail: 6,
  halo: 7,
  outline: 8,
  die: 9,
  pips: 10,
  cup: 11,
  splash: 12,
} as const;

/** The height of whatever lies straight below a point: the table or the ground. */
export function floorUnder({ x, y, z }: Point, { height }: Pitch): number {
  const overTable = Math.abs(x) <= TABLE.width / 2 && Math.abs(z) <= TABLE.length / 2;
  return overTable && y > height - TABLE.thickness ? height : 0;
}

/** Turns a card to the camera at a point, so many pixels wide at 1080p. False if it is too close to draw. */
export function face(mesh: Mesh, camera: Camera, { shot }: View, at: Point, pixels: number): boolean {
  const { depth, pixel } = sight(shot, at);
  mesh.position.copy(at);
  mesh.quaternion.copy(camera.quaternion);
  mesh.scale.setScalar(pixels * pixel);
  return depth > TOO_CLOSE;
}

/** Lays a tile flat, just clear of a height. */
export function lay(mesh: Mesh, { x, z }: Pick<Point, 'x' | 'z'>, height: number, width: number): true {
  mesh.position.set(x, height + 0.003, z);
  mesh.scale.setScalar(width);
  return true;
}

const UP = new Vector3(0, 1, 0);

/** Stretches a rod between two points, so many pixels thick. False if it is too close or too short to draw. */
export function span(mesh: Mesh, { shot }: View, from: Point, to: Point, pixels: number): boolean {
  const way = new Vector3().subVectors(to, from);
  const length = way.length();
  mesh.position.copy(from).addScaledVector(way, 0.5);
  const thickness = pixels * sight(shot, mesh.position).pixel;
  mesh.scale.set(thickness, length, thickness);
  mesh.quaternion.setFromUnitVectors(UP, way.normalize());
  return length > 0.001 && Math.min(sight(shot, from).depth, sight(shot, to).depth) > TOO_CLOSE;
}
