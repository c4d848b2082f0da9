import { GAME_IDS } from '#shared/games/index.ts';
import { mean } from 'es-toolkit';
import { untilAtRest, watchDrawing } from './support/drawing.ts';
import { expect, test } from './support/index.ts';
import { button, press, startGame } from './support/playing.ts';

test('a scene at rest is not drawn', async ({ launch }) => {
  const { page } = await launch();
  await untilAtRest(page);
  const drawing = await watchDrawing(page);
  await page.waitForTimeout(5000);
  expect(await drawing.jsonValue()).toEqual({ drawn: 0, offScreen: 0 });
});

test('going between the menu and the games 100 times leaks nothing, and the scene still draws', async ({ launch }) => {
  const { page } = await launch({ settings: { speed: 'top', sound: false } });
  const alive = await page.evaluateHandle(() => {
    const counts: Record<string, number> = {};
    const context = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
    for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer']) {
      for (const [verb, change] of [
        ['create', 1],
        ['delete', -1],
      ] as const) {
        const original = context[verb + kind]!;
        context[verb + kind] = function (...args) {
          counts[kind] = (counts[kind] ?? 0) + change;
          return original.apply(this, args);
        };
      }
    }
    return counts;
  });
  const visit = async (times: number, dwell?: () => Promise<unknown>) => {
    for (let visits = 0; visits < times; visits++) {
      await startGame(page, GAME_IDS[visits % GAME_IDS.length]!);
      await dwell?.();
      await page.keyboard.press('Escape');
      await button(page, 'Save and leave').click();
    }
    await untilAtRest(page);
    return alive.jsonValue();
  };
  const canvas = await page.locator('canvas').elementHandle();
  // Backdrops are kept, so each is drawn to its end first: also Biscuit's in the menu, which is laid for six.
  await button(page, /^Biscuit/).click();
  await untilAtRest(page);
  await page.keyboard.press('Escape');
  const before = await visit(2 * GAME_IDS.length, () => untilAtRest(page));
  expect(await visit(100)).toEqual(before);
  expect(await canvas.evaluate((self) => self.isConnected)).toBe(true);

  await startGame(page, 'bembel');
  await untilAtRest(page);
  const drawing = await watchDrawing(page);
  await page.keyboard.press('Space');
  await expect.poll(() => drawing.evaluate(({ drawn }) => drawn)).toBeGreaterThan(0);
});

test('Full and Light come to the same picture at rest, on a scaled display and after a resize', async ({ launch }) => {
  const pictures: number[][] = [];
  for (const quality of ['full', 'light'] as const) {
    const plunk = await launch({
      args: ['--force-device-scale-factor=1.5'],
      settings: { quality, speed: 'brisk' },
      size: [800, 500],
    });
    const { page } = plunk;
    await startGame(page, 'bembel');
    await press(page, 'Space');
    await plunk.resize(640, 480);
    await untilAtRest(page);
    const pixels = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      return [...copy.getImageData(0, 0, canvas.width, canvas.height).data].filter((_, index) => index % 4 === 0);
    });
    pictures.push(pixels);
    await plunk.stop();
  }
  const [full = [], light = []] = pictures;
  expect(full).toHaveLength(960 * 720);
  expect(mean(full)).toBeGreaterThan(60);
  // Shadows are dithered by the row, and a band's rows are numbered from its own edge.
  expect(full.filter((red, pixel) => Math.abs(red - light[pixel]!) > 32).length / full.length).toBeLessThan(0.001);
});
