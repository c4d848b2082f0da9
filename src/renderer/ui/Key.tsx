import type { ReactNode } from 'react';
import { useDevice } from '../input/presses';

const LABELS = {
  confirm: { keyboard: 'Space', gamepad: 'A' },
  back: { keyboard: 'Esc', gamepad: 'B' },
  undo: { keyboard: 'Z', gamepad: 'LB' },
  redo: { keyboard: 'Y', gamepad: 'RB' },
  why: { keyboard: 'H', gamepad: 'Y' },
  choose: { keyboard: '← →', gamepad: '← →' },
};

/** What to press on the device in use. With the mouse that is `mouse`, or nothing on what is itself a button. */
export function Key({ command, mouse }: { command: keyof typeof LABELS; mouse?: string }): ReactNode {
  const device = useDevice();
  const label = device === 'mouse' ? mouse : LABELS[command][device];
  return (
    label && (
      <kbd className={device} aria-hidden>
        {label}
      </kbd>
    )
  );
}
