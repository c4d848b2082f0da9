import { expect, test } from 'vitest';
import type { Pitch } from '#shared/physics/toss/pitch.ts';
import { alongArc, hangTime } from './arc.ts';

const pitch: Pitch = { height: 1, cups: 'plastic', levels: [1, 1, 1, 1] };

test.each([
  { speed: 1.5, floor: 1 },
  { speed: 4, floor: 0 },
])('an arc thrown forward at $speed m/s ends at a height of $floor', ({ speed, floor }) => {
  const aiming = {
    position: { x: 0, y: 1.25, z: 1.3 },
    velocity: { x: 0, y: 6, z: -speed },
    legal: true,
    showLanding: true,
  };
  expect(alongArc(aiming, hangTime(aiming, pitch)).y).toBeCloseTo(floor);
});
