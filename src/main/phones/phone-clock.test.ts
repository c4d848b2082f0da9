import { expect, test } from 'vitest';
import { PhoneClock } from './phone-clock.ts';

const AHEAD = 1_000_000;

function measured(...trips: [there: number, back: number][]): PhoneClock {
  const clock = new PhoneClock();
  for (const [second, [there, back]] of trips.entries()) {
    const sent = second * 1000;
    clock.measure(sent, AHEAD + sent + there, sent + there + back);
  }
  return clock;
}

test('times a press by the best round trip, whatever the jitter since', () => {
  const clock = measured([300, 40], [40, 40], [40, 500]);
  expect(clock.since(AHEAD + 5000, 5230)).toBe(230);
  expect(clock.delayMs).toBe(500);
});

test('gives a press from the future no lag', () => {
  expect(measured([10, 10]).since(AHEAD + 9000, 5000)).toBe(0);
});

test('forgets a slow moment', () => {
  expect(measured([10, 900], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10]).delayMs).toBe(10);
});

test('starts again when the phone’s clock has stood still', () => {
  const clock = measured([5, 5]);
  clock.measure(4000, AHEAD + 1020, 4040);
  expect(clock.since(AHEAD + 2000, 5020)).toBe(20);
});
