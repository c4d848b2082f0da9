import type { ReactNode } from 'react';
import { usePresses } from '../input/presses';
import { Key } from '../ui/Key';

/** Something that anyone may do in one press, beside the turn itself. The pause page lists these too. */
export interface Extra {
  label: string;
  /** A command, or a number key. */
  key?: 'special' | 'replay' | number;
  /** The team that it concerns, in a game of two. */
  team?: 0 | 1;
  act: () => void;
}

export function Extras({ extras }: { extras: Extra[] }): ReactNode {
  usePresses(({ command, digit }) => {
    const extra = extras.find(({ key }) => key !== undefined && key === (command ?? digit));
    extra?.act();
    return extra !== undefined;
  });
  return extras.map(({ label, key, act }) => (
    <button key={label} onClick={act}>
      {key !== undefined && <Key command={key} />} {label}
    </button>
  ));
}
