import type { BiscuitAction } from '#shared/games/biscuit/types.ts';
import { create } from 'zustand';
import { interject } from '../../match/client.ts';
import { dropBeat } from '../../match/playback.ts';
import { useMatch } from '../../match/store.ts';
import type { Beat } from '../../match/beats.ts';
import type { Motion } from './match.ts';

/** Something that the table does beside the turn. */
export type Dialog =
  | { name: 'rules' | 'door' | 'leave' | 'nominate' | 'end' }
  | { name: 'breach'; rule: number }
  | { name: 'join'; newcomer: string };

/** A store, because the pause page opens dialogs while the Hud is away. */
export const useDialog = create<Dialog | undefined>(() => undefined);

/** Keeps the bots from playing on behind a dialog. Closing it drops the beat. */
export const HOLD: Beat<Motion> = { seconds: 24 * 60 * 60, realTime: true, reveals: true };

export const openDialog = (dialog: Dialog): void => useDialog.setState(dialog, true);

export function closeDialog(): void {
  useDialog.setState(undefined, true);
  if (useMatch.getState()?.beat?.seconds === HOLD.seconds) dropBeat();
}

/** BI-11: coming and going wait until the roll is settled. */
let waiting: BiscuitAction[] = [];

export const someoneWaits = (): boolean => waiting.length > 0;

function sendWaiting(): void {
  const [action, ...rest] = waiting;
  const { view, state, beat } = useMatch.getState() ?? {};
  if (!action || beat || state !== view?.state || !view?.prompts.includes(action.type)) return;
  waiting = rest;
  interject({ type: 'act', action });
}

/** Closes the dialog with its action. */
export function decide(action: BiscuitAction): void {
  if (action.type === 'join' || action.type === 'leave') waiting.push(action);
  else interject({ type: 'act', action });
  sendWaiting();
  closeDialog();
}

useMatch.subscribe((shown, last) => {
  if (shown?.view.id === last?.view.id) return sendWaiting();
  waiting = [];
  useDialog.setState(undefined, true);
});
