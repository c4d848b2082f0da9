import { PerspectiveCamera, Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { CUP_SPOTS, TABLE, TABLE_HEIGHTS, type Pitch } from '#shared/physics/toss/pitch.ts';
import { frame } from '../../../scene/shot.ts';
import { inCatchShot, shotsOf, sight, spotUnder } from './shots.ts';

const pitch: Pitch = { height: TABLE_HEIGHTS.standing, cups: 'plastic', levels: [1, 1, 1, 1] };

afterEach(() => vi.unstubAllGlobals());

test.each([
  [1920, 1080],
  [1024, 768],
  [2560, 1080],
])('the mouse finds the spot drawn under it at %i by %i', (width, height) => {
  vi.stubGlobal('innerWidth', width);
  vi.stubGlobal('innerHeight', height);
  const camera = new PerspectiveCamera();
  frame(camera, shotsOf(pitch.height).catch, width / height);
  const drawn = new Vector3(0.9, 1.2, -1.8).project(camera);
  const spot = spotUnder(((drawn.x + 1) / 2) * width, ((1 - drawn.y) / 2) * height, pitch, 1.2);
  expect(spot.x).toBeCloseTo(0.9);
  expect(spot.z).toBeCloseTo(-1.8);
});

test.each(Object.values(TABLE_HEIGHTS))('the toss shot holds the highest arc and a table %f high', (height) => {
  const { toss } = shotsOf(height);
  expect(sight(toss, { x: 0.35, y: height + 3.2, z: 0.3 }).y).toBeGreaterThan(30);
  expect(sight(toss, { x: TABLE.width / 2, y: height, z: TABLE.length / 2 }).y).toBeLessThan(880);
});

test('the catch shot holds the far cups and the grass behind them, but not the top of a toss', () => {
  expect(CUP_SPOTS.map((spot) => inCatchShot({ ...spot, y: pitch.height }, pitch))).toEqual([false, false, true, true]);
  expect(inCatchShot({ x: 1.9, y: pitch.height, z: -2.5 }, pitch)).toBe(true);
  expect(inCatchShot({ x: 0, y: 4, z: 0 }, pitch)).toBe(false);
});
