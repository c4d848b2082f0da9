import type { Setup } from '../engine/record.ts';
import { FACES, type Face, type Player } from '../engine/rules.ts';
import type { Beat } from './beats.ts';
import { nameOf } from './names.ts';
import type { Play } from './plays.ts';

/** What comes with a choice that takes more than a press. */
export interface Answer {
  text?: string;
  /** `heading` is radians clockwise from straight up. `length` is a share of the pad's height. */
  swipe?: { heading: number; length: number };
  /** Fields of the play that a bot or the TV sets exactly, such as an aim. A phone cannot send these. */
  values?: Record<string, unknown>;
  /** How long the choice had been on a phone’s own screen, which no delay of the network changes. */
  reactionMs?: number;
  /** How long ago the finger came down. */
  lagMs?: number;
  /** What the playback was showing when the finger came down. */
  shown?: { beat: Beat; seconds: number };
}

export type Input =
  /** `fallback` stands in for a blank text. */
  | { kind: 'text'; submit: string; longest: number; placeholder?: string; fallback?: string }
  /** `zones` label stretches of its length, from 0 to 1, such as where the cups are. */
  | { kind: 'swipe'; zones?: { from: number; to: number; label: string }[] }
  /** Counts from the touch rather than the release: a catch, or a thumb. */
  | { kind: 'reflex' };

export interface Choice {
  /** The same for as long as the choice means the same. */
  id: string;
  label: string;
  /** The players who may take it, where those are not the prompt's. A referee may take any choice. */
  by?: readonly Player[];
  /** The face or the player that it stands for. */
  face?: Face;
  player?: Player;
  /** How often it has been picked already, where it can be picked again. */
  count?: number;
  input?: Input;
  /** The play, or the next question. Undefined where the answer will not do. */
  take: (answer: Answer) => Play | Prompt | undefined;
}

/** A question and all of its answers. Buttons, keypads, phones and bots all work from this list. */
export interface Prompt {
  /** Names a prompt that lasts for several steps. */
  id?: string;
  /** Whose decision it is. With nobody, it is the referee's. */
  players?: readonly Player[];
  question?: string;
  detail?: string;
  /** Its choices are numbered keys, which say what real dice did. */
  keypad?: boolean;
  /** Its one choice plays itself. */
  forced?: boolean;
  choices: Choice[];
}

/** A choice beside the turn. */
export interface Aside extends Choice {
  /** The side that it concerns. */
  side?: number;
  /** If the rules do not allow it yet, it waits until they do. */
  waits?: boolean;
}

export const isPrompt = (taken: Play | Prompt): taken is Prompt => 'choices' in taken;

export const takersOf = (prompt: Prompt, { by }: Choice): readonly Player[] => by ?? prompt.players ?? [];

/** A choice that needs only a press. */
export const button = (id: string, label: string, leadsTo: Play | Prompt): Choice => ({
  id,
  label,
  take: () => leadsTo,
});

export const textInput = (
  id: string,
  label: string,
  input: Omit<Extract<Input, { kind: 'text' }>, 'kind'>,
  take: (text: string) => Play | Prompt,
): Choice => ({
  id,
  label,
  input: { kind: 'text', ...input },
  take({ text = '' }) {
    const typed = text.trim().slice(0, input.longest) || input.fallback;
    return typed ? take(typed) : undefined;
  },
});

export const pickPlayer = (setup: Setup, among: readonly Player[], take: (player: Player) => Play | Prompt): Choice[] =>
  among.map((player) => ({ id: `player-${player}`, label: nameOf(setup, player), player, take: () => take(player) }));

export const pickFace = (take: (face: Face) => Play | Prompt): Choice[] =>
  FACES.map((face) => ({ id: `face-${face}`, label: String(face), face, take: () => take(face) }));

export const keypad = (question: string | undefined, choices: Choice[]): Prompt => ({
  question,
  choices,
  keypad: true,
});
