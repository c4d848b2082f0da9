import { isRefusal, type AnyAction } from '../engine/game';
import type { GameId } from '../games/ids';
import { ON_SCREEN } from '../games/on-screen';
import { seeded, type Random } from '../random';
import type { Progress } from './on-screen';
import { playsOf, type Timeline } from './timeline';

/** The luck of one play in a match's n-th simulated throw. */
export const luckOf = (seed: string, nthThrow: number, play: number): Random => seeded(seed, 'roll', nthThrow, play);

function agrees(facts: object, action: AnyAction): boolean {
  const recorded = new Map(Object.entries(action));
  return Object.entries(facts).every(([key, fact]) => JSON.stringify(fact) === JSON.stringify(recorded.get(key)));
}

/** The latest throw for the eye: simulated again from its plays, if it has any and they still end as recorded. */
export function lastThrowShown(game: GameId, timeline: Timeline, seed: string): unknown {
  const onScreen = ON_SCREEN[game];
  const at = timeline.entries.findLastIndex(({ action }) => onScreen.thrown.includes(action.type));
  const action = timeline.entries[at]?.action;
  if (!action) return undefined;

  const { levelOf, throws } = timeline;
  let progress: Progress | undefined;
  for (const [index, play] of playsOf(action).entries()) {
    const moment = { state: timeline.stateBefore(at), live: progress?.show, levelOf };
    const next = onScreen.advance(moment, play, luckOf(seed, throws - 1, index));
    progress = isRefusal(next) ? undefined : next;
    if (!progress) break;
  }
  if (progress?.action && agrees(progress.action, action)) return progress.show;
  return onScreen.depict?.(action, seeded(seed, 'depict', at));
}
