import { create } from 'zustand';
import { latestView, send } from '../match/client.ts';
import { isKeypad, type Keypad } from './keypad.ts';
import type { MatchView } from '#shared/match/messages.ts';

export type KeypadOf = (view: MatchView) => Keypad | undefined;

/** The keys that would finish an entry, after a first press that did not. */
export const useSecondKeys = create<Keypad | undefined>(() => undefined);

export const cancelEntry = (): void => useSecondKeys.setState(undefined, true);

latestView.subscribe((view, before) => {
  // A forced move that plays itself is no reason to forget half an entry.
  if (!view?.happened || before?.next !== 'automatic') cancelEntry();
});

/** A press means what its key says once all earlier presses have been ruled on, however far the screen lags. */
export function enter(keypadOf: KeypadOf, slot: number): void {
  send(({ next, step }) => (next === 'person' ? undefined : { type: 'proceed', step }));
  send((view) => {
    const enters = (useSecondKeys.getState() ?? keypadOf(view))?.keys[slot]?.enters;
    if (!enters) return undefined;
    if (!isKeypad(enters)) return { type: 'play', step: view.step, play: { type: 'act', action: enters } };
    useSecondKeys.setState(enters, true);
    return undefined;
  });
}
