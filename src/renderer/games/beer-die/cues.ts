import { touchesOf, type BeerDieView, type Stretch } from '#shared/games/beer-die/beats.ts';
import { watched } from '#shared/games/beer-die/rally/pace.ts';
import type { Rally } from '#shared/games/beer-die/rally/types.ts';
import type { Beat } from '#shared/match/beats.ts';
import type { Touch } from '#shared/physics/toss/flight.ts';
import type { Cue } from '../../match/sounds.ts';
import type { Sound } from '../../sound/sounds.ts';

const LOUDEST_SPEED = 7;

function soundOf({ what }: Touch, { pitch }: Rally): Sound {
  if (what === 'table') return 'table';
  if (what === 'ground') return 'grass';
  if (what === 'into-cup' || what === 'tipped-cup') return 'splash';
  return pitch.cups === 'glass' ? 'post' : 'wall';
}

export function cues({ motion, seconds }: Beat<Stretch>, { animation: rally }: BeerDieView): Cue[] {
  if (!motion || !rally) return [];
  const placeInBeat = (time: number): number =>
    motion.type === 'flight'
      ? (watched(rally, time) - motion.from) / seconds
      : (time - motion.from) / (motion.to - motion.from);
  const knocks = touchesOf(rally).map((touch) => ({
    at: placeInBeat(touch.time),
    sound: soundOf(touch, rally),
    loudness: Math.min(0.3 + touch.speed / LOUDEST_SPEED, 1),
  }));
  const slaps = rally.attempts.flatMap(({ time, result }): Cue[] =>
    result === 'missed' ? [] : [{ at: placeInBeat(time), sound: 'slap' }],
  );
  return [...knocks, ...slaps].filter(({ at }) => at >= 0 && at <= 1);
}
