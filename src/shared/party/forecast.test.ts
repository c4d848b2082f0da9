import { expect, test } from 'vitest';
import type { Setup } from '../engine/record.ts';
import { FULL_CAN } from '../games/bembel/types.ts';
import type { GameId } from '../games/index.ts';
import { nth } from '../lists.ts';
import { botSetup } from '../match/seats.ts';
import { seeded } from '../random.ts';
import { forecastOfCup } from './event-forecast.ts';
import { forecasts, playOut, type Forecast } from './forecast.ts';

const last = (game: GameId, changes?: Partial<Setup>): Forecast =>
  nth([...forecasts({ ...botSetup(game), ...changes })].toReversed(), 0);

test('four players of Bembel drink about a litre and a half each, and far less with one can', () => {
  const usual = last('bembel');
  expect(usual.glasses * FULL_CAN).toBeGreaterThan(1250);
  expect(usual.glasses * FULL_CAN).toBeLessThan(1750);
  const short = last('bembel', { options: { cans: 1 } });
  expect(short.glasses).toBeLessThan(usual.glasses / 3);
  expect(short.minutes).toBeLessThan(usual.minutes / 2);
});

test('Biscuit is told per half hour, in which a real table gets through less', () => {
  const real = last('biscuit', { meta: { real: true } });
  expect(real).toMatchObject({ endless: true, minutes: expect.closeTo(30) as number });
  expect(real.glasses).toBeLessThan(last('biscuit').glasses);
});

test.each(['beer-die-seated', 'beer-die-standing'] as const)('%s takes longer to a higher target', (game) => {
  const [short, long] = [1, 11].map((target) => {
    const [first] = forecasts({ ...botSetup(game), options: { target } });
    return first?.minutes;
  });
  expect(long).toBeGreaterThan(short ?? Infinity);
});

test('a real table has people’s few sinks, and so pours less a minute than the bots’ throws would', () => {
  const setup = { ...botSetup('beer-die-standing'), meta: { real: true } };
  const tosses = [1, 2, 3, 4, 5, 6].flatMap((seed) => [...playOut(setup, seeded(seed))]);
  const sinks = tosses.filter(({ entry }) => 'end' in entry.action && entry.action.end === 'cup');
  expect(sinks.length / tosses.length).toBeLessThan(0.015);
});

test.each([
  ['single', 8, 1, 7, 1.75],
  ['single', 8, 4, 3, 1.75],
  ['single', 16, 2, 8, 1.875],
  ['double', 4, 1, 6, 3],
  ['round-robin', 6, 16, 5, 5],
] as const)('a whole %s tournament of %i teams on %i tables', (format, teams, tables, minutes, glasses) => {
  const match = { minutes: 1, glasses: 1, paced: 1, endless: false };
  expect(forecastOfCup(match, { format, teams, tables })).toMatchObject({ minutes, glasses });
});

test('a set-up that cannot start has no forecast', () => {
  expect([...forecasts({ game: 'beer-die-seated', players: [] })]).toEqual([]);
});
