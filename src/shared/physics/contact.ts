import { Body, Vec3 } from 'cannon-es';
import type { Surface } from './trajectory.ts';

/** A body that turns as readily about every axis, so that one number stands in for its inertia tensor. */
export abstract class IsotropicBody extends Body {
  abstract readonly inverseInertia: number;

  /** It has no cannon-es shape, since its contacts are found by our own code. */
  constructor(mass: number) {
    super({ mass, linearDamping: 0, angularDamping: 0, collisionFilterMask: 0 });
  }

  get asleep(): boolean {
    return this.sleepState === Body.SLEEPING;
  }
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

/** A point of a body, by the arm from the body's centre to it. */
interface BodyPoint {
  body: IsotropicBody;
  arm: Vec3;
}

function push({ body, arm }: BodyPoint, impulse: Vec3): void {
  body.velocity.addScaledVector(body.invMass, impulse, body.velocity);
  body.angularVelocity.addScaledVector(body.inverseInertia, arm.cross(impulse), body.angularVelocity);
}

const velocityOf = ({ body: { velocity, angularVelocity: spin }, arm }: BodyPoint): Vec3 =>
  new Vec3(
    velocity.x + spin.y * arm.z - spin.z * arm.y,
    velocity.y + spin.z * arm.x - spin.x * arm.z,
    velocity.z + spin.x * arm.y - spin.y * arm.x,
  );

/** The speed that a unit impulse gives a point: along a direction, or at the most if that is zero. */
const mobility = ({ body, arm }: BodyPoint, direction: Vec3): number =>
  body.invMass + body.inverseInertia * (arm.lengthSquared() - arm.dot(direction) ** 2);

/**
 * A point where a body touches something, or may within a step. It replaces cannon-es's contact and friction equations,
 * whose friction ignores the load. Here a hard landing grips hard, which turns a die's speed into tumbling.
 */
export class Contact<SurfaceName = Surface> {
  readonly material: ContactMaterial<SurfaceName>;
  readonly at: BodyPoint;
  /** The same point on the second body, or undefined if the first touches something that cannot move. */
  other: BodyPoint | undefined;
  /** The speed of the hit, or 0 if there is none in this step. */
  impact = 0;

  readonly #normal: Vec3;
  readonly #gap: number;
  #grip = Vec3.ZERO;
  #load = 0;
  #parting = 0;
  #normalMass = 0;
  #slidingMass = 0;

  /** `normal` points towards the body of `at`. `gap` is between the two surfaces, and negative for an overlap. */
  constructor(material: ContactMaterial<SurfaceName>, at: BodyPoint, normal: Vec3, gap: number) {
    this.material = material;
    this.at = at;
    this.#normal = normal;
    this.#gap = gap;
  }

  /** Whether the two pressed on each other in the latest step, rather than only coming close. */
  get pressed(): boolean {
    return this.#load > 0;
  }

  /** Decides how fast the two must part. Across a gap that speed is negative: they may close it, and no more. */
  prepare(dt: number): void {
    const { material } = this;
    const gap = this.#gap;
    const closing = -this.#relativeVelocity().dot(this.#normal);
    const hits = closing * dt > gap;
    this.impact = hits ? Math.max(closing, 0) : 0;
    this.#parting = (-gap / dt) * (gap < 0 ? RECOVERY : 1);
    if (this.impact > SOFT_LANDING) this.#parting = Math.max(this.#parting, closing * material.bounce);
    if (hits && material.spring > 0) this.#parting = Math.max(this.#parting, material.spring);

    this.#normalMass = this.#massAlong(this.#normal);
    this.#slidingMass = this.#massAlong(Vec3.ZERO);
  }

  /** One round of pushing apart and of Coulomb friction. Returns the square of the impulse that it took. */
  relax(): number {
    const normal = this.#normal;
    const velocity = this.#relativeVelocity();
    const parting = velocity.dot(normal);
    const load = Math.max(0, this.#load + (this.#parting - parting) * this.#normalMass);
    const extra = load - this.#load;
    if (load === 0 && extra === 0) return 0;
    this.#load = load;

    const sliding = velocity.addScaledVector(-parting, normal);
    const needed = this.#grip.addScaledVector(-this.#slidingMass, sliding);
    const limit = load * this.material.friction;
    const grip = needed.length() > limit ? needed.scale(limit / needed.length()) : needed;
    const impulse = grip.addScaledVector(extra, normal).vsub(this.#grip);
    this.#grip = grip;
    push(this.at, impulse);
    if (this.other) push(this.other, impulse.negate());
    return impulse.lengthSquared();
  }

  #massAlong(direction: Vec3): number {
    return 1 / (mobility(this.at, direction) + (this.other ? mobility(this.other, direction) : 0));
  }

  #relativeVelocity(): Vec3 {
    return this.other ? velocityOf(this.at).vsub(velocityOf(this.other)) : velocityOf(this.at);
  }
}
