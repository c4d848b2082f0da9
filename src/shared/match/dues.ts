import type { Setup } from '../engine/record.ts';
import { openingState, type Entry } from '../engine/referee.ts';
import type { Player } from '../engine/rules.ts';
import type { Game } from './game.ts';
import { costsOf, passersOf, type Penalty } from './penalties.ts';
import { botLevel, isArrival, personOf, reseat } from './seats.ts';
import { scoresOf } from './statistics.ts';

/** A penalty that the rules have given a person. */
export interface Due {
  player: Player;
  /** Whoever had the seat then, if they are on the roster. */
  person?: string;
  /** Which entry of the match gave it. */
  index: number;
  /** Glasses by the book, less any that were given back. */
  book: number;
  estimated: boolean;
  passed: boolean;
}

/** An entry is never changed, so its costs are worked out once. */
const knownCosts = new WeakMap<Entry, Penalty[]>();

/** A flick comes off the penalty before it, and a lowered score off the estimates before it. */
function giveBack(dues: Due[], { player, glasses }: Penalty, estimated: boolean): void {
  let rest = -glasses;
  for (const due of dues.toReversed()) {
    if (due.player !== player || due.estimated !== estimated) continue;
    const part = Math.min(due.book, rest);
    due.book -= part;
    rest -= part;
    if (!estimated) return;
  }
}

/** Every penalty of a match, oldest first. Bots have none. */
export function duesOf({ rules, penalties, statistics }: Game, setup: Setup, entries: readonly Entry[]): Due[] {
  const dues: Due[] = [];
  let seats = setup.players;
  for (const [index, entry] of entries.entries()) {
    const { action, state } = entry;
    if (isArrival(action)) seats = reseat(seats, [action]);
    const estimated = action.type === 'overrule' || action.type === 'final';
    const scoresBefore = (): number[] => scoresOf(statistics, entries[index - 1]?.state ?? openingState(rules, setup));
    const costs = estimated
      ? (penalties.estimate?.(scoresBefore(), scoresOf(statistics, state), state) ?? [])
      : knownCosts.getOrInsertComputed(entry, () => costsOf(penalties, entry));
    for (const { player, glasses } of costs) {
      if (glasses < 0) giveBack(dues, { player, glasses }, estimated);
      if (glasses <= 0 || botLevel(seats[player])) continue;
      const passed = passersOf(action).includes(player);
      dues.push({ player, person: personOf(seats[player]), index, book: glasses, estimated, passed });
    }
  }
  return dues;
}
