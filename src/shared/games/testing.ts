import { expect } from 'vitest';
import { FORMAT, type MatchRecord, type Setup } from '../engine/record.ts';
import { replay, type Fault, type Verdict } from '../engine/referee.ts';
import { isRefusal, type AnyEvent, type Refusal } from '../engine/rules.ts';
import { range } from '../lists.ts';
import { MatchHost } from '../match/host.ts';
import type { RulePage } from '../match/rule-page.ts';
import { gameOf, judge, type GameId } from './index.ts';
import { GAMES } from './registry.ts';

export const times = <Item>(count: number, ...items: Item[]): Item[] => range(count).flatMap(() => items);

export function accepted<Value>(value: Value | Refusal | undefined): Value {
  if (value === undefined) throw new Error('Nothing came of it');
  if (isRefusal(value)) throw new Error(value.refused);
  return value;
}

export const startMatch = (setup: Setup, seed = 'a'): MatchHost =>
  accepted(MatchHost.start(gameOf(setup), setup, { id: 'match', seed }));

export const resumeMatch = (record: MatchRecord): MatchHost => accepted(MatchHost.resume(gameOf(record), record));

/** The match as it is after being saved and opened again. */
export const reloaded = ({ record }: MatchHost): MatchHost =>
  resumeMatch(JSON.parse(JSON.stringify(record)) as MatchRecord);

/** All of a rule page but its keywords, which are searched and never shown. */
export const shownText = (page: RulePage): string =>
  JSON.stringify(page, (key, value: unknown) => (key === 'keywords' ? undefined : value));

export interface TestMatch {
  record(...actions: unknown[]): MatchRecord;
  verdict(...actions: unknown[]): Verdict | Fault;
  /** The events of the last action. */
  events(...actions: unknown[]): AnyEvent[];
  /** Why the last action was refused. Fails the test unless it was, and it alone. */
  refusal(...actions: unknown[]): string;
}

/** A match for tests to play on, with the `earlier` actions already made. */
export function testMatch(game: GameId, playerCount: number, options = {}, earlier: unknown[] = []): TestMatch {
  const players = range(playerCount).map((player) => ({ name: `Player ${player}` }));
  const record: TestMatch['record'] = (...actions) => ({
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
      expect(replay(GAMES[game].rules, record(...actions), (entry) => (events = entry.events))).toHaveProperty('state');
      return events;
    },
    refusal(...actions) {
      const verdict = judge(record(...actions));
      expect(verdict).toMatchObject({ action: actions.length > 0 ? earlier.length + actions.length - 1 : null });
      return isRefusal(verdict) ? verdict.refused : '';
    },
  };
}
