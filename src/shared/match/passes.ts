import { minBy, union } from 'es-toolkit';
import type { Entry } from '../engine/referee.ts';
import type { Player } from '../engine/rules.ts';
import { nth, range } from '../lists.ts';
import { costsOf, passersOf } from './penalties.ts';
import type { Timeline } from './timeline.ts';

const costs = ({ game }: Timeline, entry: Entry | undefined, player: unknown): boolean =>
  entry !== undefined && costsOf(game.penalties, entry).some((each) => each.player === player && each.glasses > 0);

function notePass(timeline: Timeline, index: number, player: unknown): void {
  timeline.annotate(index, { passed: union(passersOf(nth(timeline.entries, index).action), [player]) });
}

/** Lets a player off the last penalty that the rules gave them. Says whether there was one. */
export function pass(timeline: Timeline, player: Player, entries?: number): boolean {
  const index = timeline.entries.slice(0, entries).findLastIndex((entry) => costs(timeline, entry, player));
  if (index >= 0) notePass(timeline, index, player);
  return index >= 0;
}

/**
 * Makes each pass stand after the entries from `from` on were rewritten. Where the rewrite has moved a penalty to
 * another entry, its pass goes with it.
 */
export function keepPasses(timeline: Timeline, before: readonly Entry[], from: number): void {
  const { entries } = timeline;
  const shift = entries.length - before.length;
  for (const [index, old] of before.entries().drop(from)) {
    const now = index + shift;
    for (const player of passersOf(old.action).filter((each) => costs(timeline, old, each))) {
      const isOpen = (at: number): boolean =>
        costs(timeline, entries[at], player) &&
        (at === now ||
          (!costs(timeline, before[at - shift], player) && !passersOf(nth(entries, at).action).includes(player)));
      const nearest = minBy(range(entries.length).slice(from).filter(isOpen), (at) => Math.abs(at - now));
      if (nearest !== undefined) notePass(timeline, nearest, player);
    }
  }
}
