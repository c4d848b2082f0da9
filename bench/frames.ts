import type { Page } from '@playwright/test';
import { watchDrawing } from '../e2e/support/drawing.ts';
import { GAME_IDS } from '../src/shared/games/index.ts';
import { withPlunk } from './app.ts';
import { atLeast, type Row } from './row.ts';

const WARM_UP_MS = 6000;

/** Frames a second in which WebGL drew, with the pauses between animations left out. */
async function frameRate(page: Page, seconds: number, onEmptyCanvas: boolean): Promise<number> {
  const drawing = await watchDrawing(page);
  return drawing.evaluate(
    async (watch, { ms, empty }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
      if (empty) document.body.replaceChildren(canvas);
      const gl = empty ? canvas.getContext('webgl2', { antialias: false, alpha: false }) : null;

      let [frames, busy] = [0, 0];
      for (let last = performance.now(), end = last + ms; last < end;) {
        watch.drawn = 0;
        gl?.clear(gl.COLOR_BUFFER_BIT);
        const now = await new Promise<number>((resolve) => requestAnimationFrame(() => resolve(performance.now())));
        if (empty || watch.drawn > 0) [frames, busy] = [frames + 1, busy + now - last];
        last = now;
      }
      return (1000 * frames) / busy;
    },
    { ms: seconds * 1000, empty: onEmptyCanvas },
  );
}

export async function frames(seed: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const game of GAME_IDS) {
    await withPlunk({ args: ['--demo', game, '--seed', seed] }, async ({ page }) => {
      await page.waitForTimeout(WARM_UP_MS);
      const play = await frameRate(page, 15, false);
      await page.keyboard.press('Escape');
      const empty = await frameRate(page, 4, true);
      rows.push(atLeast(`motion in ${game}, beside an empty canvas`, play, empty, 0.6, 'frames a second'));
    });
  }
  return rows;
}
