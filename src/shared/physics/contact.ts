import { Vec3, type Body } from 'cannon-es';
import type { Surface } from './trajectory.ts';

/** A body that turns as readily about every axis, so that one number stands in for its inertia tensor. */
export interface IsotropicBody extends Body {
  readonly inverseInertia: number;
  readonly asleep: boolean;
}

/** How a contact responds. `surface` names what is touched. */
export interface ContactMaterial<SurfaceName = Surface> {
  surface: SurfaceName;
  friction: number;
  bounce: number;
  /** The least speed at which a touching die is pushed away. Above 0, no die can stay leaning on the surface. */
  spring: number;
}

/** Slower impacts do not bounce, so that a die comes to rest without chattering. */
const SOFT_LANDING = 3.5;

/** The share of an overlap that is undone in one step. */
const RECOVERY = 0.5;

function push(body: IsotropicBody, arm: Vec3, x: number, y: number, z: number): void {
  const { velocity, angularVelocity: spin, invMass, inverseInertia } = body;
  velocity.x += invMass * x;
  velocity.y += invMass * y;
  velocity.z += invMass * z;
  spin.x += inverseInertia * (arm.y * z - arm.z * y);
  spin.y += inverseInertia * (arm.z * x - arm.x * z);
  spin.z += inverseInertia * (arm.x * y - arm.y * x);
}

function addVelocityAt({ velocity, angularVelocity: spin }: Body, arm: Vec3, sign: number, total: Vec3): void {
  total.x += sign * (velocity.x + spin.y * arm.z - spin.z * arm.y);
  total.y += sign * (velocity.y + spin.z * arm.x - spin.x * arm.z);
  total.z += sign * (velocity.z + spin.x * arm.y - spin.y * arm.x);
}

/** The speed that a unit impulse gives a body's point, when it acts at this squared distance from the centre. */
const mobility = (body: IsotropicBody, leverSquared: number): number =>
  body.invMass + body.inverseInertia * leverSquared;

/**
 * A point where a body touches something, or may within a step. It replaces cannon-es's contact and friction equations,
 * whose friction ignores the load. Here a hard landing grips hard, which turns a die's speed into tumbling.
 */
export class Contact<SurfaceName = Surface> {
  /** Points towards `body`. */
  readonly normal = new Vec3();
  /** From each body's centre to the contact point. */
  readonly arm = new Vec3();
  readonly otherArm = new Vec3();
  /** The speed of the hit, or 0 if there is none in this step. */
  impact = 0;
  /** The distance between the two surfaces. Negative for an overlap. */
  gap = 0;

  readonly #velocity = new Vec3();
  readonly #grip = new Vec3();
  #load = 0;
  #parting = 0;
  #normalMass = 0;
  #slidingMass = 0;
  material: ContactMaterial<SurfaceName>;
  body: IsotropicBody;
  /** The second body, or undefined if `body` touches something that cannot move. */
  other: IsotropicBody | undefined;

  constructor(material: ContactMaterial<SurfaceName>, body: IsotropicBody, other: IsotropicBody | undefined) {
    this.material = material;
    this.body = body;
    this.other = other;
  }

  /** Whether the two pressed on each other in the latest step, rather than only coming close. */
  get pressed(): boolean {
    return this.#load > 0;
  }

  /** Decides how fast the two must part. Across a gap that speed is negative: they may close it, and no more. */
  prepare(dt: number): void {
    const { normal, arm, otherArm, body, other, gap, material } = this;
    const closing = -this.#relativeVelocity().dot(normal);
    const hits = closing * dt > gap;
    this.impact = hits ? Math.max(closing, 0) : 0;
    this.#parting = (-gap / dt) * (gap < 0 ? RECOVERY : 1);
    if (this.impact > SOFT_LANDING) this.#parting = Math.max(this.#parting, closing * material.bounce);
    if (hits && material.spring > 0) this.#parting = Math.max(this.#parting, material.spring);

    const lever = arm.lengthSquared();
    const otherLever = otherArm.lengthSquared();
    this.#normalMass =
      1 /
      (mobility(body, lever - arm.dot(normal) ** 2) +
        (other ? mobility(other, otherLever - otherArm.dot(normal) ** 2) : 0));
    this.#slidingMass = 1 / (mobility(body, lever) + (other ? mobility(other, otherLever) : 0));
    this.#load = 0;
    this.#grip.setZero();
  }

  /** One round of pushing apart and of Coulomb friction. Returns the square of the impulse that it took. */
  relax(): number {
    const { normal } = this;
    const velocity = this.#relativeVelocity();
    const parting = velocity.dot(normal);
    const load = Math.max(0, this.#load + (this.#parting - parting) * this.#normalMass);
    const extra = load - this.#load;
    if (load === 0 && extra === 0) return 0;
    this.#load = load;

    const grip = this.#grip;
    const gripX = grip.x - (velocity.x - parting * normal.x) * this.#slidingMass;
    const gripY = grip.y - (velocity.y - parting * normal.y) * this.#slidingMass;
    const gripZ = grip.z - (velocity.z - parting * normal.z) * this.#slidingMass;
    const needed = Math.sqrt(gripX * gripX + gripY * gripY + gripZ * gripZ);
    const limit = load * this.material.friction;
    const held = needed > limit ? limit / needed : 1;

    const x = extra * normal.x + held * gripX - grip.x;
    const y = extra * normal.y + held * gripY - grip.y;
    const z = extra * normal.z + held * gripZ - grip.z;
    grip.set(held * gripX, held * gripY, held * gripZ);
    push(this.body, this.arm, x, y, z);
    if (this.other) push(this.other, this.otherArm, -x, -y, -z);
    return x * x + y * y + z * z;
  }

  #relativeVelocity(): Vec3 {
    const velocity = this.#velocity;
    velocity.setZero();
    addVelocityAt(this.body, this.arm, 1, velocity);
    if (this.other) addVelocityAt(this.other, this.otherArm, -1, velocity);
    return velocity;
  }
}
