import { MathUtils } from 'three';
import { nth } from '#shared/lists.ts';
import { apart, outwards, type Spot } from './layout.ts';

/** Where a can's base is, and how it is held. */
export interface Pose extends Spot {
  y: number;
  /** Radians anticlockwise on screen. */
  tilt: number;
  /** Its height and width, as shares of the usual. */
  tall: number;
  wide: number;
}

/** A spot to land on, and the height of whatever stands there already. */
export interface Foothold extends Spot {
  y: number;
}

/** The shares of a pour at which cider starts and stops running. */
export const FLOW = { from: 0.27, to: 0.68 };

/** The height from which a can is poured. */
export const SPOUT_HEIGHT = 3.9;

const POURING_TILT = 1.85;
/** A can is shown larger than life while it pours, to draw the eye across the room. */
const SHOWN = 1.4;
const { clamp, lerp, smoothstep } = MathUtils;

/** How far `progress` has come through a part of a motion, from 0 to 1. */
export const during = (progress: number, from: number, to: number): number =>
  clamp((progress - from) / (to - from), 0, 1);

export const standing = (spot: Spot): Pose => ({ y: 0, ...spot, tilt: 0, tall: 1, wide: 1 });

function leap(from: Pose, to: Pose, height: number, share: number): Pose {
  const mix = (key: keyof Pose): number => lerp(from[key], to[key], share);
  const lift = 4 * height * share * (1 - share);
  return { x: mix('x'), y: mix('y') + lift, z: mix('z'), tilt: mix('tilt'), tall: mix('tall'), wide: mix('wide') };
}

/** Every hop takes the same share of the motion, so that sounds can be timed by counting. */
export function hopping(footholds: Foothold[], progress: number): Pose {
  const hops = footholds.length - 1;
  const moment = clamp(progress, 0, 1) * hops;
  const hop = Math.min(Math.floor(moment), hops - 1);
  const [from, to] = [nth(footholds, hop), nth(footholds, hop + 1)];
  const share = moment - hop;
  const stretch = 0.14 * Math.sin(share * Math.PI);
  return {
    ...leap(standing(from), standing(to), 0.5 + 0.4 * apart(from, to), share),
    tilt: 0.16 * Math.sign(to.x - from.x) * Math.sin(share * 2 * Math.PI),
    tall: 1 + stretch,
    wide: 1 - stretch / 2,
  };
}

const aside = (spot: Spot): Pose => ({ ...standing(outwards(spot, 1.25)), y: 0.15, tilt: -0.4 * Math.sign(spot.x) });

/** A struck can is shoved off its square as the last of `hops` comes down on it. */
export const knocked = (spot: Spot, hops: number, progress: number): Pose =>
  leap(standing(spot), aside(spot), 0.3, during(progress, 1 - 0.35 / hops, 1));

/** Held over a glass from the side of the board's middle, with the lip of the can above the cider. */
function overGlass(glass: Spot): Pose {
  const side = Math.sign(glass.x);
  return {
    x: glass.x - side * 0.8,
    y: SPOUT_HEIGHT - 0.3,
    z: glass.z,
    tilt: -side * POURING_TILT,
    tall: SHOWN,
    wide: SHOWN,
  };
}

/** The flight of a struck can: to the glass, and then to its depot, or to be crushed if it has none to go to. */
export function pouring(spot: Spot, glass: Spot, depot: Spot | undefined, progress: number): Pose {
  const held = overGlass(glass);
  if (progress < FLOW.from) return leap(aside(spot), held, 2, smoothstep(progress, 0, FLOW.from));
  if (progress < FLOW.to) {
    return { ...held, tilt: held.tilt * (1 + 0.12 * Math.sin(during(progress, FLOW.from, FLOW.to) * Math.PI)) };
  }
  if (depot) return leap(held, standing(depot), 2, smoothstep(progress, FLOW.to, 1));

  const upright = { ...held, x: held.x - Math.sign(glass.x) * 1.6, tilt: 0 };
  const crushed = smoothstep(progress, 0.8, 0.85);
  const left = 1 - smoothstep(progress, 0.92, 1);
  return {
    ...leap(held, upright, 0.5, smoothstep(progress, FLOW.to, 0.8)),
    tall: lerp(SHOWN, 0.3, crushed) * left,
    wide: lerp(SHOWN, 1.8, crushed) * left,
  };
}
