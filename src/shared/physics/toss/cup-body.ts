import { Vec3 } from 'cannon-es';
import { clamp } from 'es-toolkit';
import { nth } from '../../lists.ts';
import { IsotropicBody } from '../contact.ts';
import { CUP_MATERIALS, type Material } from './materials.ts';
import { CUP, CUP_SPOTS, depthOf, type Pitch } from './pitch.ts';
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

/** An open cup with its drink. It sleeps until it is hit. */
export class CupBody extends IsotropicBody {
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
    super(mass / DIE_MASS);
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

  override integrate(dt: number, normalize: boolean, fast: boolean): void {
    super.integrate(dt, normalize, fast);
    this.updateAxis();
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
  onAxis(height: number): Vec3 {
    return this.position.addScaledVector(height - this.centreHeight, this.axis);
  }

  /** A point's height above the base, and the way from the axis to the point. */
  locate(point: Vec3): { height: number; outward: Vec3 } {
    const offset = point.vsub(this.position);
    const along = offset.dot(this.axis);
    return { height: along + this.centreHeight, outward: offset.addScaledVector(-along, this.axis) };
  }

  /** The nearest point of the unpadded wall, and its height above the base. */
  nearestOnWall(point: Vec3): { point: Vec3; height: number } {
    const { height: beside, outward } = this.locate(point);
    const radius = outward.normalize();
    const height = clamp((beside + FLARE * (radius - wallRadiusAt(0))) / (1 + FLARE * FLARE), FOOT.height, RIM.height);
    // From the axis, the wall is as near in every direction.
    const direction = radius === 0 ? this.quaternion.vmult(Vec3.UNIT_X) : outward;
    return { point: this.#pointAt(height, wallRadiusAt(height), direction), height };
  }

  /** The nearest point of the unpadded bottom. */
  nearestOnBottom(point: Vec3): Vec3 {
    const { outward } = this.locate(point);
    return this.#pointAt(FOOT.height, Math.min(outward.normalize(), FOOT.radius), outward);
  }

  #pointAt(height: number, radius: number, direction: Vec3): Vec3 {
    const offset = direction.scale(radius).addScaledVector(height - this.centreHeight, this.axis);
    return offset.vadd(this.position);
  }
}
