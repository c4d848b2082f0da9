import type { Player } from '../../../engine/rules.ts';
import type { Leg } from '../../../physics/toss/flight.ts';
import type { Pitch, Point } from '../../../physics/toss/pitch.ts';
import type { Team } from '../teams.ts';
import type { Spot } from './plays.ts';

/** When and where the die will pass through the plane of the hands, and who may play it there. */
export interface Chance {
  kind: 'catch' | 'kick' | 'block';
  players: Player[];
  /** From this time on the screen may show the chance, and hands may go for it. */
  opens: number;
  time: number;
  at: Point;
}

export interface Reach {
  player: Player;
  time: number;
  hand: Spot;
}

export interface Attempt extends Reach {
  result: 'caught' | 'bobbled' | 'kicked' | 'blocked' | 'missed';
}

/** One throw, from the release until the die is held or dead. Times are real seconds from the release. */
export interface Rally {
  kind: 'toss' | 'blitz' | 'drop';
  game: 'seated' | 'standing';
  /** Whether a toss that misses the table may be kicked. */
  fifa: boolean;
  by: Player;
  /** The team at the near end. */
  near: Team;
  pitch: Pitch;
  legs: Leg[];
  /** The chance of each leg, where it has one. */
  chances: (Chance | undefined)[];
  /** What bots are about to do in the last leg. */
  plans: Reach[];
  attempts: Attempt[];
  /** What the host has ruled on so far. Nothing before this time can change. */
  from: number;
  /** While the rally is live, when the host must move it on. After that, when it ended. */
  until: number;
  /** The height above the ground that the throw had to beat, and the one that it reached. */
  bar: number;
  peak: number;
}
