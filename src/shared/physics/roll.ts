import { z } from 'zod';
import type { Face } from '../engine/rules.ts';
import type { Trajectory } from './trajectory.ts';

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

/** How hard and in which direction a player throws. The rest of a roll is random. */
export type Flick = z.infer<typeof flickSchema>;

export interface Roll {
  faces: Face[];
  /** One trajectory for each time that the dice were thrown. All but the last failed to leave every die flat. */
  tries: Trajectory[];
}
