import { z } from 'zod';
import type { AnyEvent, Outcome, Turn } from '../engine/game';
import type { Setup } from '../engine/record';
import { flickSchema } from '../physics/roll';
import type { Trajectory } from '../physics/trajectory';

/** What a player does on their turn. People and bots have the same ones. */
export const playSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll'), flick: flickSchema.optional() }),
  z.strictObject({ type: z.literal('act'), action: z.looseObject({ type: z.string() }) }),
]);
export type Play = z.infer<typeof playSchema>;

/** `step` names the view that an intent answers, so that a repeated or stale press does nothing. */
export const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('play'), step: z.int(), play: playSchema }),
  // The screen has shown the last step, and a bot or a forced move may follow.
  z.strictObject({ type: z.literal('proceed'), step: z.int() }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
]);
export type Intent = z.infer<typeof intentSchema>;

/** The step that led to a view, for the screen to play back before it shows the result. */
export interface Happening<State = unknown, Event = AnyEvent> {
  before: State;
  events: Event[];
  /** The dice, if any were rolled. Every try but the last was cocked. */
  tries: Trajectory[];
}

export interface MatchView<State = unknown, Event = AnyEvent> {
  id: string;
  step: number;
  setup: Setup;
  state: State;
  turn?: Turn;
  outcome?: Outcome;
  prompts: readonly string[];
  /** `automatic` asks for a `proceed`. `held` is the same after an undo, but waits for a person to give the word. */
  next: 'person' | 'automatic' | 'held';
  /** Absent after an undo, a redo or a resume. */
  happened?: Happening<State, Event>;
  /** The events of the latest action. */
  events: Event[];
  canUndo: boolean;
  canRedo: boolean;
}
