import { Body, Quaternion, Vec3 } from 'cannon-es';
import { FACES, type Face } from '../engine/rules.ts';
import { highest, nth, range } from '../lists.ts';
import type { IsotropicBody } from './contact.ts';
import { FACE_NORMALS, ROUNDING } from './die.ts';

/** Half the edge of a die's core: the sharp cube that is left when the rounding is taken off. */
export const CORE = 0.5 - ROUNDING;

/** From a die's centre to its furthest point. */
export const REACH = CORE * Math.sqrt(3) + ROUNDING;

/** The twelve pairs of corners that differ along one axis. */
export const EDGES = range(8).flatMap((from) =>
  [1, 2, 4].filter((bit) => !(from & bit)).map((bit) => ({ from, to: from | bit })),
);

const STILL_SPEED = 0.7;
const STILL_SPIN = 1;
const FLAT = Math.cos(0.02);

const clampToCore = (length: number): number => Math.max(-CORE, Math.min(CORE, length));

/** A rounded cube of edge 1. It has no cannon-es shape, because `TrayContacts` needs only its axes and corners. */
export class DieBody extends Body implements IsotropicBody {
  /** Of a unit cube of unit mass, about any axis. */
  readonly inverseInertia = 6;
  readonly axes = [new Vec3(), new Vec3(), new Vec3()] as const;
  /** The core's corners, from its centre. Bit n of an index says which way the corner lies along axis n. */
  readonly corners: readonly Vec3[] = range(8).map(() => new Vec3());

  constructor() {
    super({ mass: 1, linearDamping: 0, angularDamping: 0, collisionFilterMask: 0 });
  }

  /** Skips cannon-es's update of the inertia tensor, since contacts use `inverseInertia` instead. */
  override updateInertiaWorld(): void {}

  override integrate(dt: number, normalize: boolean, fast: boolean): void {
    if (this.asleep) return;
    super.integrate(dt, normalize, fast);
    this.updateCorners();
  }

  get asleep(): boolean {
    return this.sleepState === Body.SLEEPING;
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
    let index = 0;
    for (const corner of this.corners) {
      this.#along(index & 1 ? CORE : -CORE, index & 2 ? CORE : -CORE, index & 4 ? CORE : -CORE, corner);
      index++;
    }
  }

  /** How far the core extends from its centre in a direction. */
  extent(direction: Vec3): number {
    const { axes } = this;
    return (
      CORE * (Math.abs(axes[0].dot(direction)) + Math.abs(axes[1].dot(direction)) + Math.abs(axes[2].dot(direction)))
    );
  }

  /** Moves a point to the nearest point of the core. */
  moveToCore(point: Vec3): void {
    const { axes, position } = this;
    point.vsub(position, point);
    this.#along(
      clampToCore(axes[0].dot(point)),
      clampToCore(axes[1].dot(point)),
      clampToCore(axes[2].dot(point)),
      point,
    );
    point.vadd(position, point);
  }

  #along(i: number, j: number, k: number, target: Vec3): void {
    const a = this.axes[0];
    const b = this.axes[1];
    const c = this.axes[2];
    target.set(i * a.x + j * b.x + k * c.x, i * a.y + j * b.y + k * c.y, i * a.z + j * b.z + k * c.z);
  }

  #normal(face: Face): Vec3 {
    return this.quaternion.vmult(new Vec3(...FACE_NORMALS[face]));
  }
}
