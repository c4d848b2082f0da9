import type { Call } from './calls.ts';

/** One stretch of a step's playback. The host keeps the time, and a screen draws it. */
export interface Beat<Motion = unknown> {
  seconds: number;
  /** What moves on screen. A beat with no motion is a pause to read the call. */
  motion?: Motion;
  /** People are playing in it, so it is never hurried or skipped. */
  realTime?: boolean;
  /** Somebody asked to see it, so it plays at any speed setting. */
  asked?: boolean;
  /** Replaces the call on screen; null takes it down. */
  call?: Call | null;
  /** The room may know the step's result from here on. */
  reveals?: boolean;
  /** Which try of a roll lies in the tray, where that is not the last. */
  attempt?: number;
}

const TIME_TO_READ = { loud: 2.2, detailed: 0.9, short: 0.3 };

/** Time to read a call before automatic play moves on. */
export const readingBeat = (call: Call | undefined): Beat => ({
  seconds: call?.seconds ?? TIME_TO_READ[call?.loud ? 'loud' : call?.detail ? 'detailed' : 'short'],
});
