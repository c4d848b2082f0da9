import { afterEach, expect, test, vi } from 'vitest';
import { useApp } from '../app-store.ts';
import { inFullPicture } from './overscan.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  [0, 300, 200, 300, 200],
  [0.05, 96, 54, 0, 0],
  [0.05, 960, 540, 960, 540],
  [0.1, 1728, 972, 1920, 1080],
])('with a margin of %d, the pointer at %i, %i is over %i, %i of the picture', (overscan, clientX, clientY, x, y) => {
  vi.stubGlobal('innerWidth', 1920);
  vi.stubGlobal('innerHeight', 1080);
  useApp.setState(({ settings }) => ({ settings: { ...settings, overscan } }));
  expect(inFullPicture({ clientX, clientY })).toEqual({ clientX: expect.closeTo(x), clientY: expect.closeTo(y) });
});
