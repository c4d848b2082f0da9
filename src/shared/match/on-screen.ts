import type { Face, Player } from '../engine/game';
import type { Tray } from '../physics/roll';
import type { Random } from '../random';
import type { Play } from './messages';
import type { Level } from './seats';

/** What a game needs beyond its rules to be played with simulated dice. */
export interface OnScreen<State = unknown> {
  readonly tray: Tray;
  readonly dice: number;
  /** The action that records a roll. */
  rolled(state: State, faces: Face[]): object;
  /** The play of a bot, or a forced one. Undefined while a person has to decide. */
  automatic(state: State, level: (player: Player) => Level | undefined, random: Random): Play | undefined;
}
