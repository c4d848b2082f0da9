import type { Correction } from '#shared/engine/correction.ts';
import { isRefusal, type Player, type Refusal } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import type { Intent, MatchView, Play } from '#shared/match/messages.ts';
import { create } from 'zustand';
import { notify, useApp } from '../app-store.ts';
import { asTonight, withNewcomer } from '../party/tagging.ts';
import { useMatch } from './store.ts';

/** `encore` asks for the last throw to be shown again. */
export type LatestView = MatchView & { encore?: boolean };

/** The host's latest view. Screens read `useMatch` instead, which reveals nothing early. */
export const latestView = create<LatestView | undefined>(() => undefined);

async function open(request: Promise<MatchView | Refusal>): Promise<void> {
  const view = await request;
  if (isRefusal(view)) return notify(view.refused);
  latestView.setState(view, true);
  useApp.setState({ pages: [], place: view.setup.game });
}

export const startMatch = (setup: Setup): Promise<void> => open(window.plunk.start(asTonight(setup)));
export const watchMatch = (id: string): Promise<void> => open(window.plunk.watch(id));
export const resumeMatch = (id: string): Promise<void> => open(window.plunk.resume(id));

export function leaveMatch(): void {
  latestView.setState(undefined, true);
  useApp.setState({ pages: [] });
  void window.plunk.leave();
}

let queue = Promise.resolve();

/** Intents go one at a time, each written when its turn comes, so that none overtakes another. */
export function send(write: (latest: MatchView) => Intent | undefined): void {
  const deliver = async (): Promise<void> => {
    const last = latestView.getState();
    const intent = last && write(last);
    if (!intent) return;
    const view = await window.plunk.send(withNewcomer(intent, last.setup));
    if (isRefusal(view)) notify(view.refused);
    else if (view.step > last.step && view.id === latestView.getState()?.id) latestView.setState(view, true);
  };
  queue = queue.then(deliver).catch(reportError);
}

/** Answers the view on screen, and does nothing if the match has moved on. */
export const play = ({ step }: MatchView, what: Play): void => send(() => ({ type: 'play', step, play: what }));

type Condition = (latest: MatchView) => boolean;

/** A play that counts whatever has happened since it was pressed, unless that has made it `moot`. */
export function interject(what: Play, moot?: Condition): void {
  send((latest) => (moot?.(latest) ? undefined : { type: 'play', step: latest.step, play: what }));
}

/** The same, but a throw in the air is played out first. */
export function callOut(what: Play, moot?: Condition): void {
  if (!latestView.getState()?.live) return interject(what, moot);
  const stop = useMatch.subscribe((shown) => {
    if (shown?.view.live || (shown?.view.happened && !shown.call)) return;
    stop();
    if (shown?.view.happened) interject(what, moot);
  });
}

export const proceed = ({ step }: MatchView): void => send(() => ({ type: 'proceed', step }));
export const undo = (): void => send(() => ({ type: 'undo' }));
export const redo = (): void => send(() => ({ type: 'redo' }));

/** Passing is no step, so the screen only takes note of it. */
export function pass(player: Player): void {
  void window.plunk.send({ type: 'pass', player }).then((view) => {
    if (isRefusal(view)) return;
    useMatch.setState(
      (shown) => (shown?.view.step === view.step ? { ...shown, view: { ...shown.view, action: view.action } } : shown),
      true,
    );
  });
}

export const changeDice = (real: boolean): void => send(() => ({ type: 'dice', real }));

export function sendCorrection({ step }: MatchView, correction: Correction, dropMisfits: boolean): void {
  send(() => ({ type: 'correct', step, correction, dropMisfits }));
}

export function showAgain(): void {
  latestView.setState(
    (view) => (view?.show && !view.live ? { ...view, happened: undefined, encore: true } : view),
    true,
  );
}
