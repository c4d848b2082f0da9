import type { MatchView } from '#shared/match/messages.ts';
import type { ReactNode } from 'react';
import { usePresses } from '../input/presses.ts';
import { Key } from '../ui/Key.tsx';
import { useMatch } from './store.ts';

/** Something that anyone may do in one press, beside the turn itself. The pause page lists these too. */
export interface Extra {
  label: string;
  /** A command, or a number key. */
  key?: 'special' | 'replay' | 'pass' | 'name' | number;
  /** The team that it concerns, in a game of two. */
  team?: 0 | 1;
  act: () => void;
}

/** Nothing can be called in a stored match, only looked at again. */
export const offered = (extras: Extra[], { replay }: MatchView): Extra[] =>
  extras.filter(({ key }) => !replay || key === 'replay');

export function Extras({ extras: all, always }: { extras: Extra[]; always?: boolean }): ReactNode {
  const view = useMatch((shown) => shown?.view);
  const extras = always || !view ? all : offered(all, view);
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
