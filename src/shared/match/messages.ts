import type { Setup } from '../engine/record.ts';
import type { AnyAction, AnyEvent, Outcome, Player, Turn } from '../engine/rules.ts';
import type { Correction } from './correction.ts';
import type { Play } from './plays.ts';

/** `step` names the view that an intent answers, so that a repeated or stale press does nothing. */
export type MatchIntent =
  | { type: 'play'; step: number; play: Play }
  /** A bot or a forced move may follow. */
  | { type: 'proceed'; step: number }
  /** A bot takes one turn for these people, if it is theirs. */
  | { type: 'stand-in'; step: number; players: Player[] }
  | { type: 'undo' }
  | { type: 'redo' }
  /** Without `dropMisfits` it is refused if any later action would no longer fit. */
  | { type: 'correct'; step: number; correction: Correction; dropMisfits: boolean }
  /** The player leaves their last penalty, or the last among so many `entries`. It is no step of the match. */
  | { type: 'pass'; player: Player; entries?: number }
  /** Goes from real dice to simulated ones, or back. */
  | { type: 'dice'; real: boolean };

/** The step that led to a view, for the screen to play back before it shows the result. */
export interface Happening<State = unknown> {
  before: State;
  /** Whether it was a throw, which is then the view's `animation`. */
  thrown: boolean;
}

export interface MatchView<State = unknown, Event = AnyEvent, Animation = unknown> {
  id: string;
  step: number;
  /** With the players as they are now, substitutes and newcomers included. */
  setup: Setup;
  /** The dice are real, and somebody tells Plunk what they did. */
  real: boolean;
  /** A practice table, which is never saved. */
  practice: boolean;
  state: State;
  turn?: Turn;
  outcome?: Outcome;
  /** The kinds of action that may come next. */
  allowed: readonly string[];
  /** `automatic` asks for a `proceed`. `held` is the same after an undo, but waits for a person to give the word. */
  next: 'person' | 'automatic' | 'held';
  /** Absent after an undo, a redo or a resume. */
  happened?: Happening<State>;
  /** The latest throw, as a screen draws it. */
  animation?: Animation;
  /** That throw is still in the air, and has not been recorded yet. */
  live: boolean;
  /** True after an undo: the same luck is used again, so undo cannot buy a better roll. */
  repeatsUndoneThrow: boolean;
  /** Set while a stored match is being watched: how many of its actions have been shown. */
  replay?: { at: number; of: number; running: boolean };
  /** The latest action, and its events. */
  action?: AnyAction;
  events: Event[];
  canUndo: boolean;
  canRedo: boolean;
}
