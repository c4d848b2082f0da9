import { Body, Vec3 } from 'cannon-es';
import { nth } from '../../lists.ts';
import type { Solid } from '../contact.ts';
import { CUP, CUP_SPOTS, depthOf, type Pitch } from './pitch.ts';
import { CUP_STUFFS, type Stuff } from './stuff.ts';
import { DIE_MASS, edges, inEdges } from './units.ts';

/** A cup is a cone and a disc with no thickness, padded all round by this much. */
export const SKIN = 0.06;

/** The circles where the unpadded wall ends, with their heights above the cup's base. */
export const FOOT = { radius: edges(CUP.base) / 2 - SKIN, height: SKIN };
export const RIM = { radius: edges(CUP.mouth) / 2 - SKIN, height: edges(CUP.height) - SKIN };
export type Ring = typeof RIM;

/** How much wider the wall gets as it rises. */
export const FLARE = (RIM.radius - FOOT.radius) / (RIM.height - FOOT.height);

export const wallAt = (height: number): number => FOOT.radius + FLARE * (height - FOOT.height);

const { SLEEPING } = Body;

/** Kilograms a cubic metre. */
const BEER = 1000;

/** The cosine of a lean that no cup comes back from. */
const TIPPED = 0.4;

/** In kilograms. */
function drinkMass(depth: number): number {
  const low = CUP.base / 2;
  const high = low + FLARE * depth;
  return (BEER * Math.PI * depth * (low * low + low * high + high * high)) / 3;
}

/** An open cup with its drink. It has no cannon-es shape, and it sleeps until it is hit. */
export class CupBody extends Body implements Solid {
  readonly inverseInertia: number;
  readonly stuff: Stuff;
  readonly depth: number;
  /** The height of `position`, its centre of mass, above its base. */
  readonly balance: number;
  /** From `position` to its furthest point. */
  readonly reach: number;
  /** From its base towards its mouth. */
  readonly axis = new Vec3(0, 1, 0);
  /** Whether it has left its spot, in this leg or an earlier one. */
  moved = false;
  spilt = false;
  /** Seconds for which it has hardly moved. */
  calm = 0;
  /** Into `CUP_SPOTS`. */
  readonly spot: number;

  constructor(pitch: Pitch, spot: number) {
    const stuff = CUP_STUFFS[pitch.cups];
    const depth = depthOf(nth(pitch.levels, spot));
    const drink = drinkMass(depth);
    const mass = stuff.mass + drink;
    super({ mass: mass / DIE_MASS, linearDamping: 0, angularDamping: 0, collisionFilterMask: 0 });
    this.spot = spot;
    this.stuff = stuff;
    this.depth = edges(depth);

    // A spread is the mean square distance from an axis through the part's own centre.
    const shell = { height: 0.45 * CUP.height, spread: 0.043 ** 2 };
    const liquid = { height: 0.55 * depth, spread: 0.02 ** 2 + depth ** 2 / 16 };
    const balance = (stuff.mass * shell.height + drink * liquid.height) / mass;
    const inertia =
      stuff.mass * (shell.spread + (shell.height - balance) ** 2) +
      drink * (liquid.spread + (liquid.height - balance) ** 2);
    this.inverseInertia = DIE_MASS / edges(edges(inertia));
    this.balance = edges(balance);
    this.reach = Math.hypot(RIM.radius, RIM.height - this.balance) + SKIN;

    this.position.copy(inEdges({ ...nth(CUP_SPOTS, spot), y: pitch.height + balance }));
    this.sleep();
  }

  /** The tensor is never read: see `inverseInertia`. */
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

  /** The speed of its fastest point, at most. */
  get pace(): number {
    return this.velocity.length() + this.angularVelocity.length() * this.reach;
  }

  disturb(): void {
    this.wakeUp();
    this.moved = true;
    this.calm = 0;
  }

  updateAxis(): void {
    this.quaternion.vmult(Vec3.UNIT_Y, this.axis);
  }

  /** The point of its axis at a height above its base. */
  onAxis(height: number, target: Vec3): Vec3 {
    return this.position.addScaledVector(height - this.balance, this.axis, target);
  }

  /** Returns a point's height above the base, and sets `outward` to the way from the axis to the point. */
  locate(point: Vec3, outward: Vec3): number {
    point.vsub(this.position, outward);
    const along = outward.dot(this.axis);
    outward.addScaledVector(-along, this.axis, outward);
    return along + this.balance;
  }

  /** Sets `target` to the nearest point of the unpadded wall, and returns that point's height. */
  nearestOnWall(point: Vec3, target: Vec3): number {
    const height = this.locate(point, target);
    const radius = target.normalize();
    const level = (height + FLARE * (radius - wallAt(0))) / (1 + FLARE * FLARE);
    const onWall = Math.max(FOOT.height, Math.min(RIM.height, level));
    // From the axis, the wall is as near in every direction.
    if (radius === 0) this.quaternion.vmult(Vec3.UNIT_X, target);
    this.#place(onWall, wallAt(onWall), target);
    return onWall;
  }

  /** Sets `target` to the nearest point of the unpadded bottom. */
  nearestOnBottom(point: Vec3, target: Vec3): void {
    this.locate(point, target);
    this.#place(FOOT.height, Math.min(target.normalize(), FOOT.radius), target);
  }

  #place(height: number, radius: number, outward: Vec3): void {
    outward.scale(radius, outward);
    outward.addScaledVector(height - this.balance, this.axis, outward);
    outward.vadd(this.position, outward);
  }
}
