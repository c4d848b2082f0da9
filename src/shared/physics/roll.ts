import { z } from 'zod';
import type { Face } from '../engine/game.ts';
import type { Random } from '../random.ts';
import { release } from './release.ts';
import type { Trajectory } from './trajectory.ts';
import { tumble } from './tumble.ts';

/** A round tray about the origin with its floor at y = 0, measured in die edges. Posts are things that stand in it. */
export interface Tray {
  radius: number;
  posts: readonly { x: number; z: number; radius: number }[];
}

export const flickSchema = z.strictObject({
  power: z.number().min(0).max(1),
  /** Radians clockwise, seen from above, from straight up the screen (towards negative z). */
  heading: z.number().min(-Math.PI).max(Math.PI),
});

/** All that a player has a say in. */
export type Flick = z.infer<typeof flickSchema>;

export interface Roll {
  faces: Face[];
  /** Every try but the last left a die cocked. */
  tries: Trajectory[];
}

/** Throws until every die lies flat, and reads the faces on top. */
export function rollDice(tray: Tray, count: number, flick: Flick, random: Random): Roll {
  const tries: Trajectory[] = [];
  for (;;) {
    const { trajectory, faces } = tumble(tray, release(tray, count, flick, random));
    tries.push(trajectory);
    if (faces) return { faces, tries };
  }
}
