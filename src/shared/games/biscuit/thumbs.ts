import type { Player } from '../../engine/game.ts';
import { highest } from '../../lists.ts';
import type { Level } from '../../match/seats.ts';
import { between, pick, type Random } from '../../random.ts';

/** Seconds to read two dice and raise a thumb, from the quickest to the slowest. */
const REACTIONS: Record<Level, [number, number]> = { easy: [0.8, 2], medium: [0.55, 1.4], hard: [0.35, 0.9] };

export const reactionSeconds = (level: Level, random: Random): number => between(random, ...REACTIONS[level]);

export interface Thumb {
  player: Player;
  /** Infinity for a thumb that never came up. */
  seconds: number;
}

/** BI-7: the last thumb. A tie is settled by lot. */
export function slowest(thumbs: Thumb[], random: Random): Player {
  const last = highest(thumbs, ({ seconds }) => seconds);
  return pick(random, last).player;
}
