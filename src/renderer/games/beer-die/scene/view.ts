import { TABLE, type Pitch, type Point } from '#shared/physics/toss/pitch.ts';
import { CylinderGeometry, Matrix4, PlaneGeometry, Quaternion, Vector3, type Material } from 'three';
import type { Drawn } from '../../../scene/Meshes.tsx';
import { tile } from '../../../scene/shapes.ts';
import type { Shot } from '../../../scene/shot.ts';
import { shotsOf, sight, TOO_CLOSE, type ShotName } from './shots.ts';

/** What every piece needs to know in order to be drawn at a size that reads from a sofa. */
export interface YardView {
  pitch: Pitch;
  shot: Shot;
  /** The turn that makes a card face the camera. */
  facing: Quaternion;
  /** Cups are drawn larger than life, so that their levels show and the enlarged die fits in. */
  cupScale: number;
}

const card = new PlaneGeometry();
const UP = new Vector3(0, 1, 0);
const CUP_SCALES: Record<ShotName, number> = { toss: 1.9, catch: 1.6 };

export function viewOf(pitch: Pitch, name: ShotName): YardView {
  const shot = shotsOf(pitch.height)[name];
  const look = new Matrix4().lookAt(new Vector3(...shot.from), new Vector3(...shot.at), UP);
  return { pitch, shot, facing: new Quaternion().setFromRotationMatrix(look), cupScale: CUP_SCALES[name] };
}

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

/** The point of the table or the ground that lies straight below a point. */
export const below = (point: Point, pitch: Pitch): Point => ({ ...point, y: floorUnder(point, pitch) });

/** A square that faces the camera, so many pixels wide at 1080p. Nothing if it is too close to draw. */
export function billboard(view: YardView, material: Material, order: number, at: Point, pixels: number): Drawn | false {
  const { depth, pixel } = sight(view.shot, at);
  const matrix = new Matrix4().compose(new Vector3().copy(at), view.facing, new Vector3().setScalar(pixels * pixel));
  return depth > TOO_CLOSE && { geometry: card, material, renderOrder: order, matrix };
}

/** A square that lies flat, just above a point. */
export function decal(material: Material, order: number, { x, y, z }: Point, width: number, length = width): Drawn {
  const matrix = new Matrix4().makeScale(width, 1, length).setPosition(x, y + 0.003, z);
  return { geometry: tile, material, renderOrder: order, matrix };
}

const cylinder = new CylinderGeometry(0.5, 0.5, 1, 6);

/** A rod between two points, so many pixels thick. Nothing if it is too close or too short to draw. */
export function rod(
  { shot }: YardView,
  material: Material,
  order: number,
  ends: [Point, Point],
  pixels: number,
): Drawn | false {
  const way = new Vector3().subVectors(ends[1], ends[0]);
  if (way.length() <= 0.001 || ends.some((end) => sight(shot, end).depth <= TOO_CLOSE)) return false;
  const middle = way.clone().divideScalar(2).add(ends[0]);
  const thickness = pixels * sight(shot, middle).pixel;
  const scale = new Vector3(thickness, way.length(), thickness);
  const matrix = new Matrix4().compose(middle, new Quaternion().setFromUnitVectors(UP, way.normalize()), scale);
  return { geometry: cylinder, material, renderOrder: order, matrix };
}
