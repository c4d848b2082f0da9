import { isRefusal, type Refusal } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import type { Intent, MatchView, Play } from '@shared/match/messages';
import { create } from 'zustand';
import { notify, useApp } from '../app-store';

/** The host's latest view. Screens read `useMatch` instead, which reveals nothing early. */
export const latestView = create<MatchView | undefined>(() => undefined);

async function open(request: Promise<MatchView | Refusal>): Promise<void> {
  const view = await request;
  if (isRefusal(view)) return notify(view.refused);
  latestView.setState(view, true);
  useApp.setState({ pages: [], place: view.setup.game });
}

export const startMatch = (setup: Setup): Promise<void> => open(window.plunk.start(setup));
export const resumeMatch = (id: string): Promise<void> => open(window.plunk.resume(id));

export function leaveMatch(): void {
  latestView.setState(undefined, true);
  useApp.setState({ pages: [] });
  void window.plunk.leave();
}

async function send(intent: Intent): Promise<void> {
  const view = await window.plunk.send(intent);
  const last = latestView.getState();
  if (!last) return;
  if (isRefusal(view)) notify(view.refused);
  else if (view.id === last.id && view.step > last.step) latestView.setState(view, true);
}

export const play = ({ step }: MatchView, what: Play): void => void send({ type: 'play', step, play: what });
export const proceed = ({ step }: MatchView): void => void send({ type: 'proceed', step });
export const undo = (): void => void send({ type: 'undo' });
export const redo = (): void => void send({ type: 'redo' });
