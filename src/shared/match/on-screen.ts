import type { AnyAction, Player, Refusal } from '../engine/game.ts';
import type { Random } from '../random.ts';
import type { Play } from './messages.ts';
import type { Level } from './seats.ts';

/** Where a match stands, as the dice and the bots need to know it. */
export interface Moment<State = unknown, Show = unknown> {
  state: State;
  /** The throw in the air, if there is one. */
  live?: Show;
  /** Undefined for a person. */
  levelOf: (player: Player) => Level | undefined;
  /** Some of those with a level are people, who are only away for a turn. */
  standingIn?: boolean;
}

/** How far a throw has got. It has ended once there is an action that records it. */
export interface Progress<Show = unknown> {
  show: Show;
  action?: object;
}

/** What a game needs beyond its rules to be played with simulated dice. */
export interface OnScreen<State = unknown, Show = unknown> {
  /** The actions that record a throw. Only the dice may write them. */
  readonly thrown: readonly string[];
  /** Starts a throw, or plays on in the live one. Undefined where the play comes too late to matter. Pure. */
  advance(moment: Moment<State, Show>, play: Play, luck: Random): Progress<Show> | Refusal | undefined;
  /** The play of a bot, a forced one, or the passing of time in a live throw. Undefined while a person must decide. */
  automatic(moment: Moment<State, Show>, random: Random): Play | undefined;
  /** Something to show for a recorded throw that cannot be simulated again, such as one with real dice. */
  depict?(action: AnyAction, luck: Random): Show | undefined;
  /** The last action with a fact added that only the room could see. Undefined for a play that adds none. */
  amend?(last: AnyAction, before: State, play: Play): object | Refusal | undefined;
}
