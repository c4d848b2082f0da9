import { expect, test } from 'vitest';
import { TRAY } from '#shared/games/biscuit/tray.ts';
import { nth } from '#shared/lists.ts';
import { DIE_SCALE, enlarge } from './enlarge.ts';

const lying = (x: number): Float32Array => Float32Array.of(x, 0.5, 0, 0, 0, 0, 1);
const drawnAt = (x: number, other: number): number => nth(enlarge(lying(x), lying(other)), 0) * DIE_SCALE;

test('dice that touch still only touch when they are drawn larger', () => {
  expect(drawnAt(3, 2) - drawnAt(2, 3)).toBeCloseTo(DIE_SCALE);
});

test('a die against the wall stays inside it', () => {
  expect(drawnAt(TRAY.radius - 0.5, 0) + DIE_SCALE / 2).toBeLessThanOrEqual(TRAY.radius);
});

test('the face that a die shows is untouched', () => {
  const poses = Float32Array.of(1, 0.5, 1, 0.5, 0.5, 0.5, 0.5);
  expect(enlarge(poses, lying(0)).slice(3)).toEqual(poses.slice(3));
});
