import { expect, test } from 'vitest';
import type { Flight } from './flight.ts';
import { orientationAt, positionAt, velocityAt } from './poses.ts';

/** It rises a metre and makes a quarter turn about y, written the long way round. */
const FLIGHT: Flight = {
  interval: 0.5,
  seconds: 0.5,
  die: new Float32Array([0, 1, 0, 0, 0, 0, 1, 0, 2, 0, 0, -Math.SQRT1_2, 0, -Math.SQRT1_2]),
  cups: [],
  touches: [],
  end: { on: 'ground' },
};

test('a die moves evenly between poses, and stays put beyond them', () => {
  expect([-1, 0.25, 0.5, 9].map((time) => positionAt(FLIGHT, time).y)).toEqual([1, 1.5, 2, 2]);
  expect(velocityAt(FLIGHT, 0.25)).toEqual({ x: 0, y: 2, z: 0 });
});

test('a die turns the short way between poses', () => {
  const { y, w } = orientationAt(FLIGHT, 0.25);
  expect(y).toBeCloseTo(Math.sin(Math.PI / 8));
  expect(w).toBeCloseTo(Math.cos(Math.PI / 8));
});
