import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { PAD } from '../input/gamepads.ts';
import { useDevice, usePresses } from '../input/presses.ts';
import { send } from '../ui/host.ts';
import { Pips } from '../ui/Pips.tsx';
import { goBack } from './client.ts';
import { fitText } from './fit.ts';
import './keypad.css';
import type { ShownMatch } from './shown.ts';

const press = (key: number): void => send({ type: 'press-key', key });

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
export function Keypad({ match: { prompt, begun }, className }: { match: ShownMatch; className: string }): ReactNode {
  const device = useDevice();
  const { question, choices: keys = [] } = prompt?.keypad ? prompt : {};

  usePresses(({ command, button }) => {
    const slot = PAD_KEYS.findIndex(([each]) => each === button);
    if (slot >= 0 && slot < keys.length) press(slot);
    else if (begun && (command === 'back' || command === 'undo')) goBack();
    else return false;
    return true;
  });

  return (
    <span className={className} role="group" aria-label={t('What happened')}>
      {question && <b className="question">{question}</b>}
      {keys.map(({ label, face }, slot) => (
        <button key={slot} ref={face ? undefined : fitText} onClick={() => press(slot)}>
          {device === 'gamepad' && <kbd aria-hidden>{PAD_KEYS[slot]?.[1]}</kbd>}
          {device !== 'gamepad' && !face && <kbd aria-hidden>{slot + 1}</kbd>}
          {face ? <Pips face={face} /> : label}
        </button>
      ))}
      {begun && (
        <button className="cancel" onClick={goBack}>
          {t('Cancel')}
        </button>
      )}
    </span>
  );
}
