import { expect, it } from 'vitest';
import { swipeOf } from './stroke.ts';

const FROM = { x: 100, y: 400 };

it('measures clockwise from straight up, in pad heights', () => {
  expect(swipeOf(FROM, { x: 100, y: 150 }, 500)).toEqual({ heading: 0, length: 0.5 });
  expect(swipeOf(FROM, { x: 200, y: 400 }, 500)).toEqual({ heading: Math.PI / 2, length: 0.2 });
});

it('stops at one pad height', () => {
  expect(swipeOf(FROM, { x: 100, y: -300 }, 500)?.length).toBe(1);
});

it('takes a wobble for a tap', () => {
  expect(swipeOf(FROM, { x: 105, y: 394 }, 500)).toBeUndefined();
});
