import { MathUtils } from 'three';
import { TRAY } from '#shared/games/biscuit/tray.ts';
import { keep } from '../../../scene/keep.ts';
import type { Point, Shot } from '../../../scene/shot.ts';
import { RADIUS } from '../ring.ts';

/** Steep enough to read a die that lies against the near rim, and low enough to leave room for the name plates. */
const PITCH = MathUtils.degToRad(47);
const DISTANCE = 70;
/** The camera looks this far short of the tray, which lifts the table clear of the banner. */
const AIM = 2.25;

/** The drinks are part of the scenery, and a shot stands for its scenery, so each size of party has its own. */
export const shotFor = keep((_seats: number): Shot => ({
  from: [0, DISTANCE * Math.sin(PITCH), AIM + DISTANCE * Math.cos(PITCH)],
  at: [0, 0, AIM],
  fov: 18,
}));

export const RIM_WIDTH = 0.84;
export const MAT_RADIUS = 0.98;
export const TABLE_RADIUS = 13.2;
export const TABLE_Y = -0.12;
export const FLOOR_Y = -11;

/** The height over the width of the ellipse that the name plates sit on. */
const PLATES = RADIUS.y / RADIUS.x;
const REACH = 10.9;

/** Where a seat's drink stands: on the line to its name plate, clockwise from the bottom, and clear of the tray. */
export function drinkSpot(seat: number, seats: number): Point {
  const angle = (2 * Math.PI * seat) / seats;
  const x = -REACH * Math.sin(angle);
  const z = (REACH * PLATES * Math.cos(angle)) / Math.sin(PITCH);
  const push = Math.max(1, (TRAY.radius + RIM_WIDTH + MAT_RADIUS) / Math.hypot(x, z));
  return [x * push, TABLE_Y, z * push];
}

/** The lamps on the neighbouring tables. */
export const LAMPS: readonly Point[] = [
  [-19.5, -2, -13.5],
  [20, -2, -13],
  [-21.5, -2, 10],
  [21.5, -2, 10],
];
