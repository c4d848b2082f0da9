import { expect, test } from 'vitest';
import { Crashes } from './crashes.ts';

function waysAfter(seconds: number[]) {
  const crashes = new Crashes();
  return seconds.map((second) => crashes.note(second * 1000));
}

test('a page that keeps crashing is taken to the menu, and then left alone', () => {
  expect(waysAfter([0, 30, 60, 90, 120])).toEqual(['match', 'match', 'menu', 'none', 'none']);
});

test('a quiet minute starts the count again', () => {
  expect(waysAfter([0, 1, 2, 62, 63])).toEqual(['match', 'match', 'menu', 'match', 'match']);
});
