import { describe, expect, test } from 'vitest';
import { range } from '../lists.ts';
import { ENGLISH } from '../text/index.ts';
import { shareOfGlass } from './care-words.ts';
import { isWaterBreak, leftFor, measureOf, pourOf } from './care.ts';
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
  test('keeps to the table’s pace unless the night is by the book, and is nothing on a dry night', () => {
    const nights = [{}, { pour: 0.5 }, { byTheBook: true }, { dry: true }];
    expect(nights.map((night) => pourOf({ ...NIGHT, ...night }, 0.5))).toEqual([0.5, 0.25, 1, 0]);
  });

  test('follows the pour, stops at the limit and is dry after it', () => {
    expect([1, 0.25, 0].map((left) => measureOf({ book: 1.5, pour: 0.5, left }))).toEqual([0.75, 0.25, 0]);
  });

  test('is dry after ten tenths of a limit of one', () => {
    const tenth = { book: 0.1, pour: 1 };
    expect(
      measureOf({
        ...tenth,
        left: leftFor(
          { limit: 1 },
          range(10).map(() => tenth),
        ),
      }),
    ).toBe(0);
  });

  test.each([
    [0.02, 'A tiny sip'],
    [0.05, 'A small sip'],
    [0.3, '1/4 of a glass'],
    [0.6 * 0.5 + 0.1, '2/5 of a glass'],
    [1.05, '1 glass'],
    [2.5, '2 1/2 glasses'],
  ])('of %f is worded as no more than that', (glasses, text) => {
    expect(shareOfGlass(glasses, ENGLISH)).toBe(text);
  });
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
