import { describe, expect, test } from 'vitest';
import { range, sum } from '../lists.ts';
import { drunkOf, glassesOf, isWaterBreak, measureOf } from './care.ts';
import { summarise } from './summarise.ts';
import type { Part, Summary } from './summary.ts';

const NIGHT = { dry: false, pour: 1 };
const MINUTE = 60_000;

const part = (changes: Partial<Part>): Part => ({
  name: 'Ann',
  side: 0,
  throws: 0,
  points: 0,
  sinks: 0,
  chances: 0,
  catches: 0,
  glasses: 0,
  ...changes,
});

const match = (minute: number, parts = [part({})]): Summary => ({
  id: String(minute),
  game: 'biscuit',
  startedAt: minute * MINUTE,
  real: false,
  over: true,
  winners: [],
  scores: [],
  parts,
  faces: [],
});

describe('a measure', () => {
  test('is dry without a drink, and on a dry night', () => {
    expect(measureOf({ drink: 'none' }, NIGHT, 0, 1)).toBe(0);
    expect(measureOf({ drink: 'beer' }, { ...NIGHT, dry: true }, 0, 1)).toBe(0);
  });

  test('follows the pour, stops at the limit and is dry after it', () => {
    const [ann, night] = [{ drink: 'wine', limit: 1 } as const, { ...NIGHT, pour: 0.5 }];
    const measures = [0, 0.75, 1.5].map((before) => measureOf(ann, night, before, 1.5));
    expect(measures).toEqual([0.75, 0.25, 0]);
    expect(drunkOf(ann, 2.25)).toBe(sum(measures));
  });

  test('is dry after ten tenths of a limit of one', () => {
    expect(measureOf({ drink: 'beer', limit: 1 }, NIGHT, sum(range(10).map(() => 0.1)), 0.1)).toBe(0);
  });
});

test('a count takes in merged people, and nobody else', () => {
  const parts = [part({ person: 'a', glasses: 1 }), part({ person: 'old', glasses: 2 }), part({ glasses: 4 })];
  expect(glassesOf({ id: 'a', merged: ['old'] }, [match(0, parts)])).toBe(3);
});

test('a smaller pour later on takes nobody back under their limit', () => {
  const players = [0, 1, 2, 3].map((seat) => ({ name: 'Guest', meta: { person: String(seat) } }));
  const chugged = (pour: number) =>
    summarise({
      format: 1,
      game: 'beer-die-seated',
      players,
      actions: [{ type: 'said', player: 0 }],
      meta: { pour },
    }) as Summary;
  const before = glassesOf({ id: '0', merged: [] }, [chugged(1), chugged(0)]);
  expect(before).toBe(1);
  expect(measureOf({ drink: 'beer', limit: 1 }, { ...NIGHT, pour: 0.25 }, before, 1)).toBe(0);
});

describe('a water break', () => {
  const breaks = (starts: number[], length: number): boolean[] =>
    starts.map((start, index) =>
      isWaterBreak(
        starts.slice(0, index + 1).map((each) => match(each)),
        String(start),
        (start + length) * MINUTE,
      ),
    );

  test('follows every third short match', () => {
    expect(breaks([0, 10, 20, 30, 40, 50], 10)).toEqual([false, false, true, false, false, true]);
  });

  test('follows three quarters of an hour of long ones', () => {
    expect(breaks([0, 30, 60, 90], 30)).toEqual([false, true, false, true]);
  });

  test('never follows a match of bots', () => {
    expect(isWaterBreak([match(0, [part({ bot: true })])], '0', 60 * MINUTE)).toBe(false);
  });
});
