import type { ReactNode } from 'react';
import { usePresses } from '../input/presses.ts';
import { Key } from '../ui/Key.tsx';
import { choose } from './client.ts';
import type { ShownMatch } from './shown.ts';

/** Something that anyone may do in one press, beside the turn itself. The pause page lists these too. */
export interface Extra {
  label: string;
  /** A command, or a number key. */
  key?: 'special' | 'replay' | 'pass' | 'name' | number;
  /** The side that it concerns. */
  side?: number;
  act: () => void;
}

/** By the aside's id. */
export type AsideKeys = Record<string, Extra['key']>;

export const asideExtras = ({ asides }: ShownMatch, keys: AsideKeys): Extra[] =>
  asides.choices.map(({ id, label, side }) => ({ label, side, key: keys[id], act: () => choose(asides, id) }));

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
