import type { Beat } from '#shared/match/beats.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { duration, type Trajectory } from '#shared/physics/trajectory.ts';
import { isEqual } from 'es-toolkit';
import { playCall, playSound, type Sound } from '../sound/sounds.ts';
import { useHost } from '../ui/host.ts';

/** A sound that is later than this has been missed. */
const LATEST_CUE_MS = 50;

export interface Cue {
  /** From 0 to 1 through its beat. */
  at: number;
  sound: Sound;
  loudness?: number;
}

/** The knocks of dice that are rolling in a tray. */
export function rollCues({ attempt = -1 }: Beat, { animation }: MatchView<unknown, unknown, Trajectory[]>): Cue[] {
  const dice = animation?.at(attempt);
  return (
    dice?.knocks.map(({ time, surface, force }) => ({ at: time / duration(dice), sound: surface, loudness: force })) ??
    []
  );
}

/** Plays the sounds of each beat, and of each call once its step has been shown. */
export function soundPlayback(cuesOf: (beat: Beat, view: MatchView) => Cue[]): void {
  let timers: number[] = [];
  let called: string | undefined;
  useHost.subscribe(({ match, presentation, settings }, before) => {
    const timing = presentation?.timing;
    if (!isEqual(timing, before.presentation?.timing)) {
      timers.forEach(clearTimeout);
      const isRunning = match && timing?.beat.motion !== undefined && timing.pausedAt === undefined;
      timers = (isRunning && settings.sound ? cuesOf(timing.beat, match) : []).flatMap(({ at, sound, loudness }) => {
        const due = (timing?.startedAt ?? 0) + at * (timing?.ms ?? 0) - Date.now();
        return due < -LATEST_CUE_MS ? [] : window.setTimeout(playSound, due, sound, loudness);
      });
    }
    const step = `${match?.id}/${match?.step}`;
    if (!match?.happened || !presentation?.staged || !presentation.call || step === called) return;
    called = step;
    if (settings.speed !== 'top') playCall(match.outcome ? 'win' : presentation.call.loud ? 'loud' : 'plain');
  });
}
