import type { Random } from '../random.ts';
import { release } from './release.ts';
import type { Flick, Roll, Tray } from './roll.ts';
import type { Trajectory } from './trajectory.ts';
import { tumble } from './tumble.ts';

/** Throws until every die lies flat, and reads the faces on top. */
export function rollDice(tray: Tray, count: number, flick: Flick, random: Random): Roll {
  const tries: Trajectory[] = [];
  for (;;) {
    const { trajectory, faces } = tumble(tray, release(tray, count, flick, random));
    tries.push(trajectory);
    if (faces) return { faces, tries };
  }
}
