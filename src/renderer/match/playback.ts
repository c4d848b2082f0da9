import type { Speed } from '#shared/settings.ts';
import { useApp } from '../app-store.ts';
import { playSound } from '../sound/sounds.ts';
import type { Beat } from './beats.ts';

const TEMPO: Record<Speed, number> = { relaxed: 1.5, normal: 1, brisk: 0.5, top: 0 };

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

interface Playing {
  beat: Beat;
  milliseconds: number;
  /** When the beat would have begun, had it never been paused. */
  origin: number;
  pausedAt?: number;
  timers: number[];
  end: (skipped: boolean) => void;
}

let playing: Playing | undefined;

function elapsed({ origin, pausedAt = performance.now() }: Playing): number {
  return pausedAt - origin;
}

/** From 0 to 1 through the current beat. */
export function progress(): number {
  return playing?.milliseconds ? Math.min(elapsed(playing) / playing.milliseconds, 1) : 1;
}

// Timers rather than frames, so that a beat ends even while the window is minimised.
function schedule(now: Playing): void {
  const { beat, milliseconds, end } = now;
  const gone = elapsed(now);
  const cues = useApp.getState().settings.sound && milliseconds > 0 ? (beat.cues ?? []) : [];
  now.timers = cues
    .filter(({ at }) => at * milliseconds >= Math.floor(gone))
    .map(({ at, sound, loudness }) => window.setTimeout(playSound, at * milliseconds - gone, sound, loudness));
  now.timers.push(window.setTimeout(end, milliseconds - gone, false));
}

function setPaused(paused: boolean): void {
  if (!playing || paused === (playing.pausedAt !== undefined)) return;
  playing.timers.forEach(clearTimeout);
  playing.origin = performance.now() - elapsed(playing);
  playing.pausedAt = paused ? performance.now() : undefined;
  if (!paused) schedule(playing);
}

useApp.subscribe(({ pages }) => setPaused(pages.length > 0));

/** In milliseconds, at the chosen speed. */
export function lengthOf({ seconds, motion, realTime, asked }: Beat): number {
  const tempo = motion && reducedMotion.matches ? 0 : TEMPO[useApp.getState().settings.speed];
  return seconds * 1000 * (realTime || asked ? 1 : tempo);
}

/** Lets a beat's time pass, but not while a page covers the match. Says whether it was skipped. */
export function playBeat(beat: Beat): Promise<boolean> {
  const { pages } = useApp.getState();
  const milliseconds = lengthOf(beat);
  return new Promise((resolve) => {
    const now: Playing = {
      beat,
      milliseconds,
      origin: performance.now(),
      timers: [],
      end(skipped) {
        now.timers.forEach(clearTimeout);
        playing = undefined;
        resolve(skipped);
      },
    };
    playing = now;
    schedule(now);
    setPaused(pages.length > 0);
  });
}

export const dropBeat = (): void => playing?.end(true);

/** Says whether there was a beat to skip. */
export function skipBeat(): boolean {
  if (!playing || playing.beat.realTime) return false;
  dropBeat();
  return true;
}
