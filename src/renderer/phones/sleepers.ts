import { useApp } from '../app-store.ts';
import { send } from '../match/client.ts';
import { useMatch } from '../match/store.ts';
import { peopleIn } from '../match/words.ts';
import { isAsleep } from './holders.ts';
import { useRoom } from './room.ts';

/** Long enough to unlock a phone, or for the host to play the turn. */
const PATIENCE_MS = 20_000;

let waiting: { prompt: string; timer: number } | undefined;

function follow(): void {
  const { view, ready } = useMatch.getState() ?? {};
  const isOpen = view && ready && view.turn && !view.real && useApp.getState().pages.length === 0;
  const players =
    isOpen && useRoom.getState() ? peopleIn(view.setup).filter((player) => isAsleep(view.setup, player)) : [];
  const prompt = view && players.length > 0 ? `${view.id}/${view.step}/${players.join()}` : undefined;
  if (prompt === waiting?.prompt) return;
  clearTimeout(waiting?.timer);
  waiting = undefined;
  if (!view || !prompt) return;
  const standIn = (): void => send(() => ({ type: 'stand-in', step: view.step, players }));
  waiting = { prompt, timer: window.setTimeout(standIn, PATIENCE_MS) };
}

/** A bot takes the turn of someone whose phone stays asleep, so that it never stalls the match. */
export function watchSleepers(): void {
  for (const store of [useMatch, useRoom, useApp]) store.subscribe(follow);
}
