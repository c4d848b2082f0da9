import { expect } from 'vitest';
import type { GameId } from '../games/ids.ts';
import { range } from '../lists.ts';
import { isRefusal, type AnyEvent, type Refusal } from './game.ts';
import { FORMAT, type MatchRecord } from './record.ts';
import { judge, replay, type Fault, type Verdict } from './referee.ts';

export const times = <Item>(count: number, ...items: Item[]): Item[] => range(count).flatMap(() => items);

export function accepted<Value>(value: Value | Refusal | undefined): Value {
  if (value === undefined) throw new Error('Nothing came of it');
  if (isRefusal(value)) throw new Error(value.refused);
  return value;
}

export interface Table {
  record(...actions: unknown[]): MatchRecord;
  verdict(...actions: unknown[]): Verdict | Fault;
  /** The events of the last action. */
  events(...actions: unknown[]): AnyEvent[];
  /** Why the last action was refused. Fails the test unless it was, and it alone. */
  refusal(...actions: unknown[]): string;
}

/** A match for tests to play on, with the `earlier` actions already made. */
export function table(game: GameId, playerCount: number, options = {}, earlier: unknown[] = []): Table {
  const players = range(playerCount).map((player) => ({ name: `Player ${player}` }));
  const record: Table['record'] = (...actions) => ({
    format: FORMAT,
    game,
    players,
    options,
    actions: [...earlier, ...actions],
  });
  return {
    record,
    verdict: (...actions) => judge(record(...actions)),
    events(...actions) {
      let events: AnyEvent[] = [];
      expect(replay(record(...actions), (entry) => (events = entry.events))).toHaveProperty('state');
      return events;
    },
    refusal(...actions) {
      const verdict = judge(record(...actions));
      expect(verdict).toMatchObject({ action: actions.length > 0 ? earlier.length + actions.length - 1 : null });
      return isRefusal(verdict) ? verdict.refused : '';
    },
  };
}
