import { Quaternion, Vec3 } from 'cannon-es';
import { clamp } from 'es-toolkit';
import { FACES, type Face } from '../engine/rules.ts';
import { highest, nth, range } from '../lists.ts';
import { IsotropicBody } from './contact.ts';
import { FACE_NORMALS, ROUNDING } from './die.ts';

/** Half the edge of a die's core: the sharp cube that is left when the rounding is taken off. */
export const CORE = 0.5 - ROUNDING;

/** From a die's centre to its furthest point. */
export const REACH = CORE * Math.sqrt(3) + ROUNDING;

/** The corners of an unturned die's core. Bit n of an index says which way the corner lies along axis n. */
const CORNERS = range(8).map((index) => new Vec3(...[1, 2, 4].map((bit) => (index & bit ? CORE : -CORE))));

/** The twelve pairs of corners that differ along one axis. */
export const EDGES = range(8).flatMap((from) =>
  [1, 2, 4].filter((bit) => !(from & bit)).map((bit) => ({ from, to: from | bit })),
);

const STILL_SPEED = 0.7;
const STILL_SPIN = 1;
const FLAT = Math.cos(0.02);

/** A rounded cube of edge 1 and mass 1. */
export class DieBody extends IsotropicBody {
  /** Of a unit cube, about any axis. */
  readonly inverseInertia = 6;
  readonly axes = [new Vec3(), new Vec3(), new Vec3()] as const;
  /** The core's corners, from its centre. */
  corners: readonly Vec3[] = [];

  constructor() {
    super(1);
  }

  override integrate(dt: number, normalize: boolean, fast: boolean): void {
    super.integrate(dt, normalize, fast);
    this.updateCorners();
  }

  get still(): boolean {
    return this.velocity.lengthSquared() < STILL_SPEED ** 2 && this.angularVelocity.lengthSquared() < STILL_SPIN ** 2;
  }

  /** Whether a whole face is on the floor. */
  get flat(): boolean {
    return this.position.y < 0.51 && this.axes.some(({ y }) => Math.abs(y) > FLAT);
  }

  get face(): Face {
    const onTop = highest(FACES, (face) => this.#normal(face).y);
    return nth(onTop, 0);
  }

  /** Lays the die exactly flat, and stops simulating the die until something hits it. */
  layFlat(): void {
    const level = new Quaternion().setFromVectors(this.#normal(this.face), Vec3.UNIT_Y);
    level.mult(this.quaternion, this.quaternion);
    this.position.y = 0.5;
    this.updateCorners();
    this.sleep();
  }

  updateCorners(): void {
    const { x, y, z, w } = this.quaternion;
    const [a, b, c] = this.axes;
    a.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
    b.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
    a.cross(b, c);
    this.corners = CORNERS.map(({ x, y, z }) => this.#alongAxes(x, y, z));
  }

  /** How far the core extends from its centre in a direction. */
  extent(direction: Vec3): number {
    const [a, b, c] = this.axes;
    return CORE * (Math.abs(a.dot(direction)) + Math.abs(b.dot(direction)) + Math.abs(c.dot(direction)));
  }

  nearestOnCore(point: Vec3): Vec3 {
    const [a, b, c] = this.axes;
    const offset = point.vsub(this.position);
    const along = (axis: Vec3): number => clamp(axis.dot(offset), -CORE, CORE);
    return this.#alongAxes(along(a), along(b), along(c)).vadd(this.position);
  }

  #alongAxes(i: number, j: number, k: number): Vec3 {
    const [a, b, c] = this.axes;
    return new Vec3(i * a.x + j * b.x + k * c.x, i * a.y + j * b.y + k * c.y, i * a.z + j * b.z + k * c.z);
  }

  #normal(face: Face): Vec3 {
    return this.quaternion.vmult(new Vec3(...FACE_NORMALS[face]));
  }
}
