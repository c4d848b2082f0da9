import type { Setup } from '#shared/engine/record.ts';
import type { ScreenIntent } from '#shared/host/intents.ts';
import { isBeingPlayed, type PromptView, type TableView } from '#shared/host/screen-view.ts';
import type { Answer } from '#shared/match/prompt.ts';
import { botSetup } from '#shared/match/seats.ts';
import { isEqual } from 'es-toolkit';
import { useApp } from '../ui/app.ts';
import { accepted, ask, send, useHost } from '../ui/host.ts';
import type { ShownMatch } from './shown.ts';

let isOpening = false;

/** For an intent that changes what the TV shows. A second press while the first is on its way does nothing. */
export async function go(intent: ScreenIntent): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  const went = await accepted(ask('send', intent)).finally(() => (isOpening = false));
  if (went) arrive();
}

/** Clears the way to what the host is showing. Behind any match lie the tables if they are in play, or else the menu. */
export function arrive(): void {
  const { match, tables } = useHost.getState();
  const home = isBeingPlayed({ tables }) ? 'tables' : 'menu';
  useApp.setState(({ place }) => ({ pages: [], home, place: match?.setup.game ?? place }));
}

export const showTables = (): Promise<void> => go({ type: 'show' }).then(() => useApp.setState({ home: 'tables' }));

/** The table that a match is on, on a night that has several. */
export const useTableOf = ({ table }: ShownMatch): TableView | undefined =>
  useHost(({ tables }) => (tables.length > 1 ? tables.find(({ number }) => number === table) : undefined));

export const leaveMatch = (): void => void go({ type: 'leave' });

/** Answers a prompt, and does nothing if the match has moved on. */
export function choose(
  prompt: PromptView | undefined,
  choice: string | undefined,
  answer?: Pick<Answer, 'text' | 'values'>,
): void {
  if (prompt && choice !== undefined) send({ type: 'choose', prompt: prompt.id, choice, answer });
}

export const goBack = (): void => send({ type: 'back' });
export const undo = (): void => send({ type: 'undo' });
export const redo = (): void => send({ type: 'redo' });

/** Cuts the playback short, or carries on after an undo. Says whether there was anything to skip. */
export function skip({ view, ready, timing }: ShownMatch): boolean {
  const skips = timing ? !timing.beat.realTime && timing.pausedAt === undefined : ready && view.next === 'held';
  if (skips) send({ type: 'skip', step: view.step });
  return skips;
}

/** Tells the host how this screen is set, and whether a page lies over the match. */
export function reportScreen(): void {
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  let told: ScreenIntent | undefined;
  function report(): void {
    const [{ pages }, { settings }] = [useApp.getState(), useHost.getState()];
    const now: ScreenIntent = {
      type: 'set-screen',
      covered: pages.length > 0,
      speed: settings.speed,
      reducedMotion: motion.matches,
    };
    if (!isEqual(now, told)) send((told = now));
  }
  useApp.subscribe(report);
  useHost.subscribe(report);
  motion.addEventListener('change', report);
  report();
}

/** Bots play, and nothing is saved. */
export const demoSetup = (game: string): Setup => ({ ...botSetup(game), meta: { demo: true } });
