import type { Rally } from './types.ts';

/** The pace holds for so many real seconds at a time, which makes it exactly invertible. */
const SLICE = 1 / 60;

/** A slowing round a moment: the watched seconds that it adds to a real one, and the real seconds that it spans. */
interface Slowing {
  adds: number;
  before: number;
  after: number;
}

const BOUNCE: Slowing = { adds: 0.7, before: 0.2, after: 0.3 };
const CHANCE: Slowing = { adds: 2.6, before: 0.5, after: 0.2 };

function added({ adds, before, after }: Slowing, moment: number | undefined, time: number): number {
  if (moment === undefined) return 0;
  return adds * Math.max(0, 1 - (time < moment ? (moment - time) / before : (time - moment) / after));
}

/** The rally in slices, without end. A leg's pace depends on that leg alone, so a new one changes nothing before it. */
function* slices({ kind, legs, chances }: Rally): Generator<{ start: number; seconds: number; slowness: number }> {
  for (const [index, leg] of legs.entries()) {
    const end = legs[index + 1]?.start ?? Infinity;
    const landing = leg.flight.touches[0];
    const bounce = kind !== 'drop' && landing && landing.what !== 'ground' ? leg.start + landing.time : undefined;
    const last = Math.min(end, leg.start + leg.flight.seconds);
    let start = leg.start;
    for (; start < last; start += SLICE) {
      const slowness = 1 + Math.max(added(BOUNCE, bounce, start), added(CHANCE, chances[index]?.time, start));
      yield { start, seconds: Math.min(SLICE, end - start), slowness };
    }
    if (start < end) yield { start, seconds: end - start, slowness: 1 };
  }
}

/** Seconds of watching from the release to a rally time. */
export function watched(rally: Rally, time: number): number {
  let total = 0;
  for (const { start, seconds, slowness } of slices(rally)) {
    if (time <= start + seconds) return total + (time - start) * slowness;
    total += seconds * slowness;
  }
  return total;
}

/** The rally time that is on screen after so many seconds of watching. */
export function rallyTime(rally: Rally, watching: number): number {
  let left = watching;
  for (const { start, seconds, slowness } of slices(rally)) {
    if (left <= seconds * slowness) return start + left / slowness;
    left -= seconds * slowness;
  }
  return left;
}

/** The rally time so many watched seconds after another. */
export const watchedAfter = (rally: Rally, time: number, seconds: number): number =>
  rallyTime(rally, watched(rally, time) + seconds);
