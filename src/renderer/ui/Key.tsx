import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useDevice } from '../input/presses.ts';

const LABELS = {
  confirm: { keyboard: t('Space'), gamepad: 'A' },
  back: { keyboard: 'Esc', gamepad: 'B' },
  undo: { keyboard: 'Z', gamepad: 'LB' },
  redo: { keyboard: 'Y', gamepad: 'RB' },
  why: { keyboard: 'H', gamepad: 'Y' },
  special: { keyboard: 'X', gamepad: 'X' },
  replay: { keyboard: 'R', gamepad: 'Back' },
  steer: { keyboard: t('Arrows'), gamepad: t('Stick') },
  pass: { keyboard: 'P', gamepad: undefined },
  name: { keyboard: 'N', gamepad: undefined },
  tables: { keyboard: 'T', gamepad: undefined },
  choose: { keyboard: '← →', gamepad: '← →' },
};

const PAD_DIGITS: Record<number, string> = { 1: 'LT', 2: 'LS', 9: 'RT', 0: 'RS' };

/** What to press on the device in use. With the mouse that is `mouse`, or nothing on what is itself a button. */
export function Key({ command, mouse }: { command: keyof typeof LABELS | number; mouse?: string }): ReactNode {
  const device = useDevice();
  const labels =
    typeof command === 'number' ? { keyboard: String(command), gamepad: PAD_DIGITS[command] } : LABELS[command];
  const label = device === 'mouse' ? mouse : labels[device];
  return (
    label && (
      <kbd className={device} aria-hidden>
        {label}
      </kbd>
    )
  );
}
