import { z } from 'zod';
import type { Face } from '../../engine/rules.ts';

/** One thing that a phone's holder can do. Its id names the prompt too, so a stale press finds no control. */
export type Control = { id: string; label: string } & (
  | { kind: 'button'; face?: Face; colour?: string }
  /** Answered with a `swipe`. `zones` label stretches of its length, from 0 to 1, such as where the cups are. */
  | { kind: 'swipe'; zones?: { from: number; to: number; label: string }[] }
  /** Fills the screen and answers on touch rather than on release: a catch, or a thumb. */
  | { kind: 'reflex' }
  /** Answered with `text`. */
  | { kind: 'text'; submit: string; longest: number }
);

/** All that a phone shows. Every text is already worded, and is only ever shown as text. */
export interface Panel {
  /** Whose phone it is. */
  holder?: { name: string; colour: string };
  title: string;
  detail?: string;
  /** Changes when it becomes the holder's turn, which is when the phone buzzes. */
  turn?: string;
  controls: Control[];
  /** Small buttons for what can be done at any time. */
  extras: Control[];
}

const LONGEST_TEXT = 200;

/** What a phone says about a press. */
export const answerSchema = z.strictObject({
  control: z.string().max(LONGEST_TEXT),
  text: z.string().max(LONGEST_TEXT).optional(),
  /** `heading` is radians clockwise from straight up. `length` is a share of the pad's height. */
  swipe: z
    .strictObject({ heading: z.number().min(-Math.PI).max(Math.PI), length: z.number().min(0).max(1) })
    .optional(),
  /** How long the control had been on the phone's screen. */
  shownMs: z.number().min(0),
});
export type PanelAnswer = z.infer<typeof answerSchema>;

export interface PhonePress extends PanelAnswer {
  /** How long ago the finger came down, by the phone's measured delay. */
  lagMs: number;
}
