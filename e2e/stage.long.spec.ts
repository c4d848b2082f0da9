import type { Page } from '@playwright/test';
import { ON_SCREEN } from '@shared/games/on-screen';
import { RULEBOOK } from '@shared/rulebook';
import type { GameId } from '@shared/games/ids';
import { expect, test } from './support';
import { button } from './support/playing';

const GAMES = Object.keys(ON_SCREEN) as GameId[];

/** Frames a second in which WebGL drew, with the pauses between animations left out. */
const framesDrawn = (page: Page, seconds: number, onEmptyCanvas: boolean) =>
  page.evaluate(
    async ([ms, empty]) => {
      let drawn = false;
      const context = WebGL2RenderingContext.prototype;
      const clear = Reflect.get(context, 'clear');
      context.clear = function (mask) {
        drawn = true;
        clear.call(this, mask);
      };
      const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
      if (empty) document.body.replaceChildren(canvas);
      const gl = empty ? canvas.getContext('webgl2', { antialias: false, alpha: false }) : null;

      let [frames, busy] = [0, 0];
      for (let last = performance.now(), end = last + ms; last < end;) {
        drawn = false;
        gl?.clear(gl.COLOR_BUFFER_BIT);
        const now = await new Promise<number>((resolve) => requestAnimationFrame(() => resolve(performance.now())));
        if (drawn) [frames, busy] = [frames + 1, busy + now - last];
        last = now;
      }
      context.clear = clear;
      return { frames, perSecond: (1000 * frames) / busy };
    },
    [seconds * 1000, onEmptyCanvas] as const,
  );

// A benchmark: it prints the ratio, and fails only if nothing was drawn.
for (const game of GAMES) {
  test(`frame rate of ${game} beside an empty canvas`, async ({ launch }) => {
    const { page } = await launch({ args: ['--demo', game], settings: { sound: false } });
    await page.waitForTimeout(8000);
    const play = await framesDrawn(page, 25, false);
    await page.keyboard.press('Escape');
    const empty = await framesDrawn(page, 5, true);
    console.log(
      `${game}: ${play.perSecond.toFixed(1)} frames a second, ` +
        `${Math.round((100 * play.perSecond) / empty.perSecond)}% of an empty canvas's ${empty.perSecond.toFixed(1)}`,
    );
    expect(play.frames).toBeGreaterThan(0);
  });
}

test('a scene at rest is not drawn', async ({ launch }) => {
  const { page } = await launch();
  await expect(page.locator('canvas')).toBeVisible();
  await expect.poll(async () => (await framesDrawn(page, 5, false)).frames, { timeout: 60_000 }).toBe(0);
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
  const visit = async (times: number) => {
    for (let visits = 0; visits < times; visits++) {
      await button(page, new RegExp(`^${RULEBOOK[GAMES[visits % GAMES.length]!].title}`)).click();
      await button(page, 'Start').click();
      await expect(page.getByRole('main')).toBeVisible();
      await page.keyboard.press('Escape');
      await button(page, 'Save and leave').click();
    }
    await page.waitForTimeout(5000);
    return alive.jsonValue();
  };
  const canvas = await page.locator('canvas').elementHandle();
  const before = await visit(8);
  expect(await visit(100)).toEqual(before);
  expect(await canvas.evaluate((self) => self.isConnected)).toBe(true);

  await button(page, /^Bembel/).click();
  await button(page, 'Start').click();
  const [drawn] = await Promise.all([framesDrawn(page, 5, false), page.keyboard.press('Space', { delay: 500 })]);
  expect(drawn.frames).toBeGreaterThan(0);
});
