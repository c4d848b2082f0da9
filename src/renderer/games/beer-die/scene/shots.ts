import type { Spot } from '#shared/games/beer-die/rally/plays.ts';
import type { Pitch, Point } from '#shared/physics/toss/pitch.ts';
import { keep } from '../../../scene/keep.ts';
import type { Shot } from '../../../scene/shot.ts';

export type ShotName = 'toss' | 'catch';

/** Shots are composed on a screen of this size, and scaled to fit any other. */
const SCREEN = { width: 1920, height: 1080 };

/** Nearer to the lens than this, in metres, a thing is out of shot wherever it is. */
export const TOO_CLOSE = 1;

/** Both shots of a table of this height. The toss is seen from one side, so that an arc looks like one. */
export const shotsOf = keep((height: number): Record<ShotName, Shot> => ({
  toss: { from: [2.9, height + 1.95, 4.3], at: [0, height + 1.06, 0], fov: 53 },
  catch: { from: [0, height + 2.9, 0.9], at: [0, height, -0.93], fov: 46 },
}));

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + a.z * b.z;

/** A camera's axes, and its focal length in pixels. The keys and the mouse need this before three has loaded. */
function lensOf({ from, at, fov }: Shot): { ahead: Point; right: Point; up: Point; focus: number } {
  const [x, y, z] = [at[0] - from[0], at[1] - from[1], at[2] - from[2]];
  const length = Math.hypot(x, y, z);
  const level = Math.hypot(x, z);
  return {
    ahead: { x: x / length, y: y / length, z: z / length },
    right: { x: -z / level, y: 0, z: x / level },
    up: { x: (-x * y) / level / length, y: level / length, z: (-z * y) / level / length },
    focus: SCREEN.height / 2 / Math.tan((fov * Math.PI) / 360),
  };
}

/** Where a point appears at 1080p, how far ahead of the camera it is, and how many metres a pixel spans there. */
export function sight(shot: Shot, point: Point): { x: number; y: number; depth: number; pixel: number } {
  const { ahead, right, up, focus } = lensOf(shot);
  const offset = { x: point.x - shot.from[0], y: point.y - shot.from[1], z: point.z - shot.from[2] };
  const depth = dot(offset, ahead);
  const pixel = depth / focus;
  return {
    x: SCREEN.width / 2 + dot(offset, right) / pixel,
    y: SCREEN.height / 2 - dot(offset, up) / pixel,
    depth,
    pixel,
  };
}

/** Whether the catch shot shows a point, clear of the screen's edges and of the banner along the bottom. */
export function inCatchShot(point: Point, pitch: Pitch): boolean {
  const { x, y, depth } = sight(shotsOf(pitch.height).catch, point);
  return depth > TOO_CLOSE && Math.abs(x - SCREEN.width / 2) < 860 && y > 40 && y < 900;
}

/** The place in a level plane that lies under the mouse in the catch shot. */
export function spotUnder(clientX: number, clientY: number, pitch: Pitch, planeHeight: number): Spot {
  const shot = shotsOf(pitch.height).catch;
  const { ahead, right, up, focus } = lensOf(shot);
  const zoom = focus * Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
  const across = (clientX - innerWidth / 2) / zoom;
  const above = (innerHeight / 2 - clientY) / zoom;
  const ray = (axis: keyof Point): number => ahead[axis] + across * right[axis] + above * up[axis];
  // The top of a very tall window looks over the horizon, where no ray comes down.
  const reach = (planeHeight - shot.from[1]) / Math.min(ray('y'), -0.1);
  return { x: shot.from[0] + reach * ray('x'), z: shot.from[2] + reach * ray('z') };
}
