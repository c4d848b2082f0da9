import type { MatchView } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';
import { createContext, use, type ReactNode } from 'react';
import { PAD } from '../input/gamepads.ts';
import { useDevice, usePresses } from '../input/presses.ts';
import { fitText } from '../match/fit.ts';
import { Pips } from '../ui/Pips.tsx';
import { cancelEntry, enter, useSecondKeys, type KeypadOf } from './entering.ts';
import './keys.css';

/** The open game's keypad. */
export const KeypadContext = createContext<KeypadOf>(() => undefined);

/** The pad's button for each key, in order. */
const PAD_KEYS = [
  [PAD.up, '↑'],
  [PAD.right, '→'],
  [PAD.down, '↓'],
  [PAD.left, '←'],
  [PAD.leftTrigger, 'LT'],
  [PAD.rightTrigger, 'RT'],
  [PAD.a, 'A'],
  [PAD.leftStick, 'LS'],
  [PAD.rightStick, 'RS'],
] as const;

/** The keypad as buttons, which the pad presses too. The number keys work even while it is out of sight. */
export function Keys({ view, className }: { view: MatchView; className: string }): ReactNode {
  const keypadOf = use(KeypadContext);
  const second = useSecondKeys();
  const device = useDevice();
  const { question, keys = [] } = second ?? keypadOf(view) ?? {};

  usePresses(({ command, button }) => {
    const slot = PAD_KEYS.findIndex(([each]) => each === button);
    if (slot >= 0 && slot < keys.length) enter(keypadOf, slot);
    else if (second && (command === 'back' || command === 'undo')) cancelEntry();
    else return false;
    return true;
  });

  return (
    <span className={className} role="group" aria-label={t('What happened')}>
      {question && <b className="question">{question}</b>}
      {keys.map(({ label, face }, slot) => (
        <button key={slot} ref={face ? undefined : fitText} onClick={() => enter(keypadOf, slot)}>
          {device === 'gamepad' && <kbd aria-hidden>{PAD_KEYS[slot]?.[1]}</kbd>}
          {device !== 'gamepad' && !face && <kbd aria-hidden>{slot + 1}</kbd>}
          {face ? <Pips face={face} /> : label}
        </button>
      ))}
      {second && (
        <button className="cancel" onClick={cancelEntry}>
          {t('Cancel')}
        </button>
      )}
    </span>
  );
}
