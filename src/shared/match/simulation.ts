import type { ZodType } from 'zod';
import { check } from '../engine/check.ts';
import { isRefusal, type AnyAction, type Refusal } from '../engine/rules.ts';
import type { Random } from '../random.ts';
import { t } from '../text/index.ts';
import type { Play } from './plays.ts';
import type { LevelOf } from './seats.ts';

/** Where a match stands, as a simulated throw needs to know it. */
export interface Moment<State = unknown, Animation = unknown> {
  state: State;
  /** The throw in the air, if there is one. */
  live?: Animation;
  levelOf: LevelOf;
}

/** How far a throw has got. It has ended once there is an action that records it. */
export interface Progress<Animation = unknown> {
  animation: Animation;
  action?: object;
}

/** How a game's dice are thrown on screen. Every method is pure. */
export interface Simulation<State = unknown, Animation = unknown, Own = unknown> {
  /** The actions that record a throw. On screen, only the simulation may write them. */
  readonly thrown: readonly string[];
  /** The plays that make up a throw. */
  readonly plays: ZodType<Own>;
  /** Starts a throw, or plays on in the live one. Undefined where the play comes too late to matter. */
  advance(moment: Moment<State, Animation>, play: Own, luck: Random): Progress<Animation> | Refusal | undefined;
  /** What happens next in a live throw if no person acts. */
  carryOn?(live: Animation): Play;
  /** An animation for a recorded throw that cannot be simulated again, such as one with real dice. */
  depict?(action: AnyAction, luck: Random): Animation | undefined;
  /** The last action with a fact added that only the room could see. Undefined for a play that adds none. */
  amend?(last: AnyAction, before: State, play: Own): object | Refusal | undefined;
  /** A whole throw by chance alone, for the forecast, where physics would give the same odds. */
  withoutPhysics?(luck: Random): object;
}

/** A play may come from a stored record or from a client, so it is checked first. */
export function advance(
  simulation: Simulation,
  moment: Moment,
  play: Play,
  luck: Random,
): Progress | Refusal | undefined {
  const own = check(simulation.plays, play, () => t('the action'));
  return isRefusal(own) ? own : simulation.advance(moment, own, luck);
}

export function amend(
  simulation: Simulation,
  last: AnyAction,
  before: unknown,
  play: Play,
): object | Refusal | undefined {
  const own = simulation.plays.safeParse(play);
  return own.success ? simulation.amend?.(last, before, own.data) : undefined;
}
