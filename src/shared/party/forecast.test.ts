import { expect, test } from 'vitest';
import type { Setup } from '../engine/record.ts';
import { FULL_CAN } from '../games/bembel/types.ts';
import type { GameId } from '../games/index.ts';
import { nth } from '../lists.ts';
import { botSetup } from '../match/seats.ts';
import { forecasts, type Forecast } from './forecast.ts';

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

test('a set-up that cannot start has no forecast', () => {
  expect([...forecasts({ game: 'beer-die-seated', players: [] })]).toEqual([]);
});
