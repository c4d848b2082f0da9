import { Body, Vec3 } from 'cannon-es';
import { nth } from '../../lists.ts';
import type { IsotropicBody } from '../contact.ts';
import { CUP, CUP_SPOTS, depthOf, type Pitch } from './pitch.ts';
import { CUP_MATERIALS, type Material } from './materials.ts';
import { DIE_MASS, edges, inEdges } from './units.ts';

/** A cup is a cone and a disc with no thickness, padded all round by this much. */
export const CUP_PADDING = 0.06;

/** The circles where the unpadded wall ends, with their heights above the cup's base. */
export const FOOT = { radius: edges(CUP.base) / 2 - CUP_PADDING, height: CUP_PADDING };
export const RIM = { radius: edges(CUP.mouth) / 2 - CUP_PADDING, height: edges(CUP.height) - CUP_PADDING };
export type Ring = typeof RIM;

/** How much wider the wall gets as it rises. */
export const FLARE = (RIM.radius - FOOT.radius) / (RIM.height - FOOT.height);

export const wallRadiusAt = (height: number): number => FOOT.radius + FLARE * (height - FOOT.height);

const { SLEEPING } = Body;

/** In kilograms a cubic metre. */
const BEER_DENSITY = 1000;

/** The cosine of a lean that no cup comes back from. */
const TIPPED = 0.4;

/** In kilograms. */
function drinkMass(depth: number): number {
  const low = CUP.base / 2;
  const high = low + FLARE * depth;
  return (BEER_DENSITY * Math.PI * depth * (low * low + low * high + high * high)) / 3;
}

/** An open cup with its drink. It has no cannon-es shape, and it sleeps until it is hit. */
export class CupBody extends Body implements IsotropicBody {
  readonly inverseInertia: number;
  readonly madeOf: Material;
  /** How deep the drink stands, in die edges. */
  readonly depth: number;
  /** The height of `position`, its centre of mass, above its base. */
  readonly centreHeight: number;
  /** From `position` to its furthest point. */
  readonly reach: number;
  /** From its base towards its mouth. */
  readonly axis = new Vec3(0, 1, 0);
  /** Whether it has left its spot, in this leg or an earlier one. */
  moved = false;
  spilt = false;
  /** Seconds for which it has hardly moved. */
  calmSeconds = 0;
  /** Its index in `CUP_SPOTS`. */
  readonly spot: number;

  constructor(pitch: Pitch, spot: number) {
    const material = CUP_MATERIALS[pitch.cups];
    const depth = depthOf(nth(pitch.levels, spot));
    const drink = drinkMass(depth);
    const mass = material.mass + drink;
    super({ mass: mass / DIE_MASS, linearDamping: 0, angularDamping: 0, collisionFilterMask: 0 });
    this.spot = spot;
    this.madeOf = material;
    this.depth = edges(depth);

    // A spread is the mean square distance from an axis through the part's own centre.
    const shell = { height: 0.45 * CUP.height, spread: 0.043 ** 2 };
    const liquid = { height: 0.55 * depth, spread: 0.02 ** 2 + depth ** 2 / 16 };
    const centreHeight = (material.mass * shell.height + drink * liquid.height) / mass;
    const inertia =
      material.mass * (shell.spread + (shell.height - centreHeight) ** 2) +
      drink * (liquid.spread + (liquid.height - centreHeight) ** 2);
    this.inverseInertia = DIE_MASS / edges(edges(inertia));
    this.centreHeight = edges(centreHeight);
    this.reach = Math.hypot(RIM.radius, RIM.height - this.centreHeight) + CUP_PADDING;

    this.position.copy(inEdges({ ...nth(CUP_SPOTS, spot), y: pitch.height + centreHeight }));
    this.sleep();
  }

  /** Skips cannon-es's update of the inertia tensor, since contacts use `inverseInertia` instead. */
  override updateInertiaWorld(): void {}

  override integrate(dt: number, normalize: boolean, fast: boolean): void {
    if (this.asleep) return;
    super.integrate(dt, normalize, fast);
    this.updateAxis();
  }

  get asleep(): boolean {
    return this.sleepState === SLEEPING;
  }

  get tipped(): boolean {
    return this.axis.y < TIPPED;
  }

  /** An upper bound on the speed of its fastest point. */
  get speed(): number {
    return this.velocity.length() + this.angularVelocity.length() * this.reach;
  }

  disturb(): void {
    this.wakeUp();
    this.moved = true;
    this.calmSeconds = 0;
  }

  updateAxis(): void {
    this.quaternion.vmult(Vec3.UNIT_Y, this.axis);
  }

  /** The point of its axis at a height above its base. */
  onAxis(height: number, target: Vec3): Vec3 {
    return this.position.addScaledVector(height - this.centreHeight, this.axis, target);
  }

  /** Returns a point's height above the base, and sets `outward` to the way from the axis to the point. */
  locate(point: Vec3, outward: Vec3): number {
    point.vsub(this.position, outward);
    const along = outward.dot(this.axis);
    outward.addScaledVector(-along, this.axis, outward);
    return along + this.centreHeight;
  }

  /** Sets `target` to the nearest point of the unpadded wall, and returns that point's height. */
  nearestOnWall(point: Vec3, target: Vec3): number {
    const height = this.locate(point, target);
    const radius = target.normalize();
    const level = (height + FLARE * (radius - wallRadiusAt(0))) / (1 + FLARE * FLARE);
    const onWall = Math.max(FOOT.height, Math.min(RIM.height, level));
    // From the axis, the wall is as near in every direction.
    if (radius === 0) this.quaternion.vmult(Vec3.UNIT_X, target);
    this.#place(onWall, wallRadiusAt(onWall), target);
    return onWall;
  }

  /** Sets `target` to the nearest point of the unpadded bottom. */
  nearestOnBottom(point: Vec3, target: Vec3): void {
    this.locate(point, target);
    this.#place(FOOT.height, Math.min(target.normalize(), FOOT.radius), target);
  }

  #place(height: number, radius: number, outward: Vec3): void {
    outward.scale(radius, outward);
    outward.addScaledVector(height - this.centreHeight, this.axis, outward);
    outward.vadd(this.position, outward);
  }
}
