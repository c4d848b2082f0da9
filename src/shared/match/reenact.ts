import { isRefusal, type AnyAction } from '../engine/rules.ts';
import { nth } from '../lists.ts';
import { seeded } from '../random.ts';
import { isSimulated, luckOf, playsOf } from './plays.ts';
import { levelsOf } from './seats.ts';
import { advance, amend, type Progress } from './simulation.ts';
import type { Timeline } from './timeline.ts';

function agrees(facts: object, action: AnyAction): boolean {
  const recorded = new Map(Object.entries(action));
  return Object.entries(facts).every(([key, fact]) => JSON.stringify(fact) === JSON.stringify(recorded.get(key)));
}

/** Simulates the last throw, which is entry `at`, again from its plays and with the seats as they were. */
function reenact(timeline: Timeline, at: number, seed: string): Progress | undefined {
  const { simulation } = timeline.game;
  const state = timeline.stateBefore(at);
  const levelOf = levelsOf(timeline.seatsBefore(at));
  let progress: Progress | undefined;
  for (const [index, play] of playsOf(nth(timeline.entries, at).action).entries()) {
    if (progress?.action) {
      const action = amend(simulation, progress.action as AnyAction, state, play);
      if (!action || isRefusal(action)) return undefined;
      progress = { ...progress, action };
    } else {
      const luck = luckOf(seed, timeline.throws - 1, index);
      const next = advance(simulation, { state, live: progress?.animation, levelOf }, play, luck);
      if (!next || isRefusal(next)) return undefined;
      progress = next;
    }
  }
  return progress;
}

/** The latest throw’s animation: simulated again from its plays, if it has any and they still end as recorded. */
export function lastAnimation(timeline: Timeline, seed: string): unknown {
  const { simulation } = timeline.game;
  const at = timeline.entries.findLastIndex(({ action }) => simulation.thrown.includes(action.type));
  const action = timeline.entries[at]?.action;
  if (!action) return undefined;
  const again = isSimulated(action) ? reenact(timeline, at, seed) : undefined;
  if (again?.action && agrees(again.action, action)) return again.animation;
  return simulation.depict?.(action, seeded(seed, 'depict', at));
}
