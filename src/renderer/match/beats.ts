import { t } from '#shared/text/index.ts';
import type { Face } from '#shared/engine/game.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { duration, type Trajectory } from '#shared/physics/trajectory.ts';
import type { Sound } from '../sound/sounds.ts';

/** What just happened, what follows from it, and why. */
export interface Call {
  title: string;
  detail?: string;
  rule?: string;
  faces?: Face[];
  /** Somebody drinks or scores. */
  loud?: boolean;
  /** How long automatic play waits for it to be read, where the usual time will not do. */
  seconds?: number;
}

export interface Cue {
  /** From 0 to 1 through its beat. */
  at: number;
  sound: Sound;
  loudness?: number;
}

/** One stretch of a step's playback. Beats are a plan for the eye alone, and can be dropped at any time. */
export interface Beat<Motion = unknown> {
  seconds: number;
  /** Without one, the beat is a pause to read the call. */
  motion?: Motion;
  /** People are playing in it, so it is never hurried or skipped. */
  realTime?: boolean;
  /** Somebody asked to see it, so it plays at any speed setting. */
  asked?: boolean;
  /** Replaces the call on screen; null takes it down. */
  call?: Call | null;
  /** The step's result may be shown from here on. */
  reveals?: boolean;
  /** The try that lies in the tray, where that is not the last one. */
  dice?: Trajectory;
  cues?: Cue[];
}

const COCKED: Call = { title: t('Cocked!'), detail: t('No face lies clearly on top, so the throw is taken again.') };

/** The tries of a roll in a tray, if the view's step was one. */
export function rollBeats({
  happened,
  show = [],
}: MatchView<unknown, unknown, Trajectory[]>): Beat<{ type: 'roll' }>[] {
  if (!happened?.thrown) return [];
  return show.flatMap((dice, index) => {
    const seconds = duration(dice);
    const cues = dice.knocks.map(({ time, surface, force }) => ({
      at: time / seconds,
      sound: surface,
      loudness: force,
    }));
    const roll = { seconds, motion: { type: 'roll' } as const, dice, cues };
    return index === show.length - 1 ? [roll] : [roll, { seconds: 1.2, call: COCKED, dice }];
  });
}
