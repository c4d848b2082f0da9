import { FACES, type AnyAction, type Face } from '#shared/engine/game.ts';
import { t } from '#shared/text/index.ts';

/** What the person at a real table can press now. Keys are numbered from 1, in order. */
export interface Keypad {
  /** What a second press answers. */
  question?: string;
  keys: KeypadKey[];
}

type Entered = AnyAction & Record<string, unknown>;

export interface KeypadKey {
  label: string;
  face?: Face;
  /** The action that it records, or the keys that finish it. */
  enters: Entered | Keypad;
}

export const isKeypad = (enters: KeypadKey['enters']): enters is Keypad => 'keys' in enters;

export const key = (label: string, enters: KeypadKey['enters']): KeypadKey => ({ label, enters });

export const faceKeys = (enters: (face: Face) => KeypadKey['enters']): KeypadKey[] =>
  FACES.map((face) => ({ label: String(face), face, enters: enters(face) }));

/** One press a die. */
export function diceKeypad(count: number, entered: Face[] = []): Keypad {
  return {
    question: entered.length > 0 ? t('{faces} and…', { faces: entered.join(', ') }) : undefined,
    keys: faceKeys((face) => {
      const dice = [...entered, face];
      return dice.length < count ? diceKeypad(count, dice) : { type: 'roll', dice };
    }),
  };
}
