import { z } from 'zod';
import { correctionSchema } from '../engine/correction.ts';
import type { AnyAction, AnyEvent, Outcome, Turn } from '../engine/game.ts';
import type { Setup } from '../engine/record.ts';
import { BEER_DIE_PLAYS } from '../games/beer-die/rally/plays.ts';
import { flickSchema } from '../physics/roll.ts';

/** What a player does on their turn. People and bots have the same ones. */
export const playSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll'), flick: flickSchema.optional() }),
  z.strictObject({ type: z.literal('act'), action: z.looseObject({ type: z.string() }) }),
  ...BEER_DIE_PLAYS,
]);
export type Play = z.infer<typeof playSchema>;

/** `step` names the view that an intent answers, so that a repeated or stale press does nothing. */
export const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('play'), step: z.int(), play: playSchema }),
  // The screen has shown the last step, and a bot or a forced move may follow.
  z.strictObject({ type: z.literal('proceed'), step: z.int() }),
  // A bot takes one turn for these people, if it is theirs.
  z.strictObject({ type: z.literal('stand-in'), step: z.int(), players: z.array(z.int()) }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
  // Without `dropMisfits` it is refused if any later action would no longer fit.
  z.strictObject({ type: z.literal('correct'), step: z.int(), correction: correctionSchema, dropMisfits: z.boolean() }),
  // The player leaves the last drink that the rules gave them. It is no step of the match.
  z.strictObject({ type: z.literal('pass'), player: z.int() }),
  // Goes from real dice to simulated ones, or back.
  z.strictObject({ type: z.literal('dice'), real: z.boolean() }),
]);
export type Intent = z.infer<typeof intentSchema>;

/** The step that led to a view, for the screen to play back before it shows the result. */
export interface Happening<State = unknown> {
  before: State;
  /** Whether it was a throw, which is then the view's `show`. */
  thrown: boolean;
}

export interface MatchView<State = unknown, Event = AnyEvent, Show = unknown> {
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
  prompts: readonly string[];
  /** `automatic` asks for a `proceed`. `held` is the same after an undo, but waits for a person to give the word. */
  next: 'person' | 'automatic' | 'held';
  /** Absent after an undo, a redo or a resume. */
  happened?: Happening<State>;
  /** The latest throw, for the eye. */
  show?: Show;
  /** That throw is still in the air, and has not been recorded yet. */
  live: boolean;
  /** The next throw was undone, and will go as it went before. */
  owed: boolean;
  /** Set while a stored match is being watched: how many of its actions have been shown. */
  replay?: { at: number; of: number };
  /** The latest action, and its events. */
  action?: AnyAction;
  events: Event[];
  canUndo: boolean;
  canRedo: boolean;
}
