import { expect, type Page } from '@playwright/test';

/** Counts what WebGL draws from now on: on the canvas, and off screen. */
export const watchDrawing = (page: Page) =>
  page.evaluateHandle(() => {
    const watch = { drawn: 0, offScreen: 0 };
    const draw = Reflect.get(WebGL2RenderingContext.prototype, 'drawElements');
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      watch[this.getParameter(this.FRAMEBUFFER_BINDING) ? 'offScreen' : 'drawn']++;
      draw.apply(this, args);
    };
    return watch;
  });

const STILL_MS = 2000;

/** Waits until the place has been drawn, at full quality, and nothing more is. */
export async function untilAtRest(page: Page): Promise<void> {
  await page.locator('canvas').waitFor();
  const drawing = await watchDrawing(page);
  const calls = () => drawing.evaluate(({ drawn, offScreen }) => drawn + offScreen);
  const more = async (): Promise<number> => {
    const before = await calls();
    await page.waitForTimeout(STILL_MS);
    return (await calls()) - before;
  };
  await expect.poll(more, { timeout: 60_000 }).toBe(0);
}
