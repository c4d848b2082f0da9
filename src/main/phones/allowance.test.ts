import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Allowance, allowanceByAddress } from './allowance.ts';
import { LIMITS } from './limits.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('refills at its rate, and no higher than its burst', () => {
  const allowance = new Allowance({ burst: 2, perMinute: 60 });
  const takeThree = (): boolean[] => [allowance.take(), allowance.take(), allowance.take()];
  expect(takeThree()).toEqual([true, true, false]);
  vi.advanceTimersByTime(1000);
  expect(takeThree()).toEqual([true, false, false]);
  vi.advanceTimersByTime(60_000);
  expect(takeThree()).toEqual([true, true, false]);
});

test('one address does not spend another’s', () => {
  const of = allowanceByAddress({ burst: 1, perMinute: 1 });
  expect([of('a').take(), of('a').take(), of('b').take()]).toEqual([true, false, true]);
});

test('one phone may press 300 times a second for a minute', () => {
  const allowance = new Allowance(LIMITS.messages);
  const taken = Array.from({ length: 18_000 }, () => {
    vi.advanceTimersByTime(3);
    return allowance.take();
  });
  expect(taken).not.toContain(false);
});
