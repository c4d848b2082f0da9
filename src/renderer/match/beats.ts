import type { Face } from '@shared/engine/game';
import type { Happening } from '@shared/match/messages';
import { duration, type Trajectory } from '@shared/physics/trajectory';
import type { Sound } from '../sound/sounds';

/** What just happened, what follows from it, and why. */
export interface Call {
  title: string;
  detail?: string;
  rule?: string;
  faces?: Face[];
  /** Somebody drinks. */
  loud?: boolean;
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
  motion?: Motion | { type: 'roll' };
  /** Replaces the call on screen; null takes it down. */
  call?: Call | null;
  dice?: Trajectory;
  cues?: Cue[];
}

const COCKED: Beat<never> = {
  seconds: 1.2,
  call: { title: 'Cocked!', detail: 'No face lies clearly on top, so the throw is taken again.' },
};

export function rollBeats({ tries }: Happening): Beat<never>[] {
  return tries.flatMap((dice, index) => {
    const seconds = duration(dice);
    const cues = dice.knocks.map(({ time, surface, force }) => ({
      at: time / seconds,
      sound: surface,
      loudness: force,
    }));
    const roll: Beat<never> = { seconds, motion: { type: 'roll' }, dice, cues };
    return index === 0 ? [roll] : [COCKED, roll];
  });
}
