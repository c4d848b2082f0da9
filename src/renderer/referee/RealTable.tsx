import type { ReactNode } from 'react';
import { closePages, useApp, type Page } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { usePresses } from '../input/presses.ts';
import type { Shown } from '../match/store.ts';
import { enter, type KeypadOf } from './entering.ts';
import { KeypadContext } from './Keys.tsx';

/** Pages that hold nothing half done, and so give way to a throw. */
const GIVE_WAY: Page['name'][] = ['pause', 'rules', 'referee', 'settings'];

export const keypadOf: KeypadOf = (view) => (view.turn ? screensOf(view.setup.game).keypad(view) : undefined);

/** At a real table the number keys count at once, whatever is on the screen. */
export function RealTable({ match, children }: { match: Shown | undefined; children: ReactNode }): ReactNode {
  usePresses(({ digit, button }) => {
    const { pages } = useApp.getState();
    if (!match?.view.real || !digit || button !== undefined || !pages.every(({ name }) => GIVE_WAY.includes(name)))
      return false;
    if (
      screensOf(match.view.setup.game)
        .extras?.(match)
        .some(({ key }) => key === digit)
    )
      return false;
    if (pages.length > 0) closePages();
    enter(keypadOf, digit - 1);
    return true;
  }, 'urgent');
  return <KeypadContext value={keypadOf}>{children}</KeypadContext>;
}
