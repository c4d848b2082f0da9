import { PerspectiveCamera, Vector2, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { frame, type Point } from '../../../scene/shot.ts';
import { drinkSpot, MAT_RADIUS, shotFor } from './layout.ts';

function pixel(point: Point): Vector2 {
  const camera = new PerspectiveCamera();
  frame(camera, shotFor(2), 16 / 9);
  const { x, y } = new Vector3(...point).project(camera);
  return new Vector2(960 + 960 * x, 540 - 540 * y);
}

const MIDDLE = new Vector2(960, 460);

test('the tray lies in the middle of the name plates', () => {
  expect(pixel([0, 0, 0]).distanceTo(MIDDLE)).toBeLessThan(3);
});

test.each([2, 7, 24])('%i drinks each stand towards their name plate, on mats that do not overlap', (seats) => {
  for (const seat of range(seats)) {
    const angle = (2 * Math.PI * seat) / seats;
    const plate = new Vector2(-720 * Math.sin(angle), 370 * Math.cos(angle));
    const spot = drinkSpot(seat, seats);
    expect(pixel(spot).sub(MIDDLE).angleTo(plate)).toBeLessThan(0.03);
    expect(new Vector3(...spot).distanceTo(new Vector3(...drinkSpot(seat + 1, seats)))).toBeGreaterThan(2 * MAT_RADIUS);
  }
});
