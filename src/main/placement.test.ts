import { expect, test } from 'vitest';
import { moveFor } from './placement.ts';

const laptop = { id: 1, bounds: { x: 0, y: 0, width: 1440, height: 900 } };
const tv = { id: 2, bounds: { x: 1440, y: -180, width: 1920, height: 1080 } };
const at = (x: number) => ({ x, y: 0, width: 800, height: 600 });

test('the window goes to the chosen display, and stays once it is there', () => {
  expect(moveFor(laptop.bounds, [laptop, tv], '2')).toBe(tv);
  expect(moveFor(tv.bounds, [laptop, tv], '2')).toBeUndefined();
});

test('it comes back when its display goes, and waits there', () => {
  expect(moveFor(tv.bounds, [laptop], '2')).toBe(laptop);
  expect(moveFor(tv.bounds, [laptop])).toBe(laptop);
  expect(moveFor(laptop.bounds, [laptop], '2')).toBeUndefined();
});

test('without a choice it stays wherever it was dragged', () => {
  expect(moveFor(at(2000), [laptop, tv])).toBeUndefined();
});

test('across two displays it is on the one that holds more of it', () => {
  expect(moveFor(at(1100), [laptop, tv], '2')).toBeUndefined();
  expect(moveFor(at(1000), [laptop, tv], '2')).toBe(tv);
});

test('a sliver does not count as being seen', () => {
  expect(moveFor(at(1430), [laptop], '1')).toBe(laptop);
});

test('with no display at all there is nowhere to go', () => {
  expect(moveFor(tv.bounds, [], '2')).toBeUndefined();
});
