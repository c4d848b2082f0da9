import { isRefusal, type AnyAction } from '../engine/game';
import { seeded, type Random } from '../random';
import type { Moment, OnScreen, Progress } from './on-screen';
import { playsOf } from './timeline';

/** The luck of one play in a match's n-th simulated throw. */
export const luckOf = (seed: string, nthThrow: number, play: number): Random => seeded(seed, 'roll', nthThrow, play);

function agrees(facts: object, action: AnyAction): boolean {
  const recorded = new Map(Object.entries(action));
  return Object.entries(facts).every(([key, fact]) => JSON.stringify(fact) === JSON.stringify(recorded.get(key)));
}

/** A recorded throw for the eye: simulated again from its plays, if it has any and they still end as the record says. */
export function reenact(
  onScreen: OnScreen,
  before: Moment,
  action: AnyAction,
  luck: (play: number) => Random,
): unknown {
  let progress: Progress | undefined;
  for (const [index, play] of playsOf(action).entries()) {
    const next = onScreen.advance({ ...before, live: progress?.show }, play, luck(index));
    progress = isRefusal(next) ? undefined : next;
    if (!progress) break;
  }
  return progress?.action && agrees(progress.action, action) ? progress.show : onScreen.depict?.(action, luck(0));
}
