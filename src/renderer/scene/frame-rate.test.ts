import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { isSoftware, FrameRate } from './frame-rate.ts';

function slowAfter(gap: (frame: number) => number): boolean {
  const frameRate = new FrameRate(false);
  for (const frame of range(60)) frameRate.record(gap(frame));
  return frameRate.slow;
}

test('steadily late frames are slow, but hiccups and a 30 Hz TV are not', () => {
  expect(slowAfter(() => 60)).toBe(true);
  expect(slowAfter((frame) => (frame % 10 ? 16.7 : 900))).toBe(false);
  expect(slowAfter(() => 33.4)).toBe(false);
});

test('software rendering is known by name', () => {
  expect(isSoftware('ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)')).toBe(true);
  expect(isSoftware('ANGLE (Apple, ANGLE Metal Renderer: Apple M2, Unspecified Version)')).toBe(false);
});
