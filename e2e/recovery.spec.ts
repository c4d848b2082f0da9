import { chmodSync, readdirSync } from 'node:fs';
import { GAME_IDS } from '#shared/games/index.ts';
import { botSetup } from '#shared/match/seats.ts';
import type { Page } from '@playwright/test';
import { IS_ROOT } from '../scripts/electron-args.ts';
import { realSetup } from './support/crash-kills.ts';
import { expect, SMALL, test } from './support/index.ts';
import { letPhonesJoin, LOOPBACK } from './support/phones-room.ts';
import { WirePhone } from './support/phones-wire.ts';
import { answer, button, ready, startGame, TOP } from './support/playing.ts';
import { ELECTRON, Plunk } from './support/plunk.ts';

const settings = { ...TOP, setups: Object.fromEntries(GAME_IDS.map((game) => [game, realSetup(game)])) };

const notice = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });

/** Two keys make at least one action in every game. */
const enterThrow = (page: Page) => answer(page, () => page.keyboard.type('12'));

async function leave(page: Page): Promise<void> {
  await page.keyboard.press('Escape');
  await button(page, 'Save and leave').click();
}

/** Takes the errors that a test has provoked off the list. Any other still fails it. */
function expectErrors({ errors }: Plunk, pattern: RegExp): void {
  expect(errors.length).toBeGreaterThan(0);
  expect(errors.splice(0).filter((error) => !pattern.test(error))).toEqual([]);
}

test.use(SMALL);

test('with no WebGL, Plunk says so once and referees every game', async ({ launch }) => {
  const plunk = await launch({ settings, args: ['--disable-gpu', '--disable-software-rasterizer'] });
  const { page } = plunk;
  await notice(page, 'cannot show 3D').getByRole('button').click();
  for (const game of GAME_IDS) {
    await startGame(page, game);
    await enterThrow(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await leave(page);
  }
  expect(plunk.records().filter(({ actions }) => actions.length > 0)).toHaveLength(GAME_IDS.length);

  await button(page, /^Biscuit/).click();
  await button(page, 'On screen').click();
  await button(page, 'Start').click();
  await expect(notice(page, 'needs 3D')).toBeVisible();
  expectErrors(plunk, /WebGL/);
});

test('a lost context, a screen that throws and a scene that throws all leave the match going', async ({ launch }) => {
  const plunk = await launch({ settings, size: [960, 540] });
  const { page } = plunk;
  await startGame(page, 'bembel');
  await enterThrow(page);

  // A lost or blank canvas packs into a few kilobytes.
  const isDrawn = () => page.locator('canvas').evaluate((self: HTMLCanvasElement) => self.toDataURL().length > 100_000);
  await expect.poll(isDrawn).toBe(true);
  for (const restored of [true, false]) {
    await page.locator('canvas').evaluate(async (self: HTMLCanvasElement, restore) => {
      const extension = self.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      const lost = new Promise((resolve) => self.addEventListener('webglcontextlost', () => setTimeout(resolve)));
      extension.loseContext();
      await lost;
      if (restore) extension.restoreContext();
    }, restored);
    await expect.poll(isDrawn, { intervals: [250] }).toBe(true);
  }
  await expect(page.getByRole('alert')).toHaveCount(0);

  // Every page has a header, and every scene paints on a canvas of its own.
  const broken = await page.evaluateHandle(() => {
    const tag = { name: 'header' };
    const create = document.createElement.bind(document);
    document.createElement = ((name: string) => {
      if (name === tag.name) throw new Error('Provoked');
      return create(name);
    }) as typeof create;
    return tag;
  });
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toBeVisible();
  await broken.evaluate((tag) => (tag.name = ''));
  await page.keyboard.press('Enter');
  await enterThrow(page);
  await leave(page);

  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new Error('Provoked');
    };
  });
  await startGame(page, 'biscuit');
  await expect(notice(page, 'The 3D scene failed')).toBeVisible();
  await enterThrow(page);
  expectErrors(plunk, /Provoked/);
});

test('bots and a phone play on while the window reloads, and a change of language stays in the match', async ({
  launch,
}) => {
  const setup = botSetup('bembel');
  setup.players[0] = { name: 'Eve' };
  const plunk = await launch({ settings: { ...TOP, setups: { bembel: setup } }, args: [LOOPBACK] });
  const { app, page } = plunk;
  const phone = await WirePhone.join(await letPhonesJoin(page), 'Eve');
  await page.keyboard.press('Escape');
  await startGame(page, 'bembel');
  await ready(page);

  // A reload that takes as long as the test likes.
  const address = page.url();
  const load = (url: string) =>
    app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.loadURL(to), url);
  await load('about:blank');
  const stored = () => plunk.records()[0]!.actions as { meta?: { automatic?: boolean } }[];
  expect(stored()).toEqual([]);
  await phone.tap('Swipe to roll', { swipe: { heading: 0, length: 0.5 } });
  await expect.poll(() => stored().length >= setup.players.length && phone.due).toBeTruthy();
  expect(
    stored()
      .slice(0, 4)
      .map(({ meta }) => meta?.automatic === true),
  ).toEqual([false, true, true, true]);

  await load(address);
  expect(await ready(page)).toBe(stored().length);
  for (const name of ['Menu', 'Settings', 'Deutsch', 'Zurück']) await button(page, name).click();
  await expect(button(page, 'Menü')).toBeVisible();
  expect(await ready(page)).toBe(stored().length);
  await expect.poll(() => phone.panel.title).not.toMatch(/Your turn|Paus/);
  phone.close();
});

test('a crashed page goes back into the match with its phones, but not for ever', async ({ launch }) => {
  const plunk = await launch({ settings, args: [LOOPBACK] });
  const { app, page } = plunk;
  const phone = await WirePhone.join(await letPhonesJoin(page), 'Eve');
  await page.keyboard.press('Escape');
  await startGame(page, 'biscuit');
  await enterThrow(page);
  const step = await ready(page);

  // Playwright gives up on a page that has crashed, so from here on the main process looks and types.
  const contents = await app.evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.webContents);
  const inPage = (script: string) => contents.evaluate((self, code) => self.executeJavaScript(code), script);
  const shown = (script: string) => expect.poll(() => inPage(script), { intervals: [50] });
  const crash = () =>
    contents.evaluate(async (self) => {
      const loaded = new Promise<void>((resolve) => self.once('did-finish-load', () => resolve()));
      process.kill(self.getOSProcessId(), 'SIGKILL');
      await loaded;
    });
  const STEP = 'Number(document.querySelector("main")?.dataset.step)';

  await crash();
  await shown('document.body.innerText').toContain('The screen crashed and is back');
  await shown(STEP).toBe(step);
  const panel = JSON.stringify(phone.panel);
  await contents.evaluate((self) => {
    for (const keyCode of '56')
      for (const type of ['keyDown', 'keyUp'] as const) self.sendInputEvent({ type, keyCode });
  });
  await shown(STEP).toBe(step + 1);
  await expect.poll(() => JSON.stringify(phone.panel)).not.toBe(panel);
  expect(phone.panel.holder).toBeTruthy();

  await crash();
  await shown(STEP).toBe(step + 1);
  await crash();
  await shown('document.body.innerText').toMatch(/Continue.*went back to the menu/s);

  phone.close();
  const asked = await app.evaluate(
    ({ dialog, BrowserWindow }) =>
      new Promise((resolve) => {
        Object.assign(dialog, { showMessageBox: (_: unknown, box: unknown) => new Promise(() => resolve(box)) });
        process.kill(BrowserWindow.getAllWindows()[0]!.webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
  expect(asked).toMatchObject({ message: 'Plunk’s screen keeps crashing.', buttons: ['Try again', 'Quit'] });
});

test('in a read-only data folder Plunk opens, says so and plays on', async ({ profile }) => {
  test.skip(process.platform === 'win32', 'A folder’s mode means nothing there.');
  profile.write('settings.json', JSON.stringify(settings));
  const plunk = new Plunk(profile, []);
  if (IS_ROOT) {
    // Root writes anywhere, unless it gives up the right to.
    const bound = 'setpriv --bounding-set=-dac_override --inh-caps=-dac_override';
    profile.write('electron.sh', `#!/bin/sh\nexec ${bound} '${ELECTRON}' "$@"\n`);
    plunk.program = profile.path('electron.sh');
    chmodSync(plunk.program, 0o755);
  }
  const files = readdirSync(profile.folder);
  chmodSync(profile.folder, 0o555);
  try {
    await plunk.start([640, 480]);
    const { page } = plunk;
    await startGame(page, 'biscuit');
    await enterThrow(page);
    await expect(notice(page, 'The match could not be saved: Plunk may not write to its folder')).toBeVisible();
    await enterThrow(page);
    expect(readdirSync(profile.folder)).toEqual(files);
  } finally {
    chmodSync(profile.folder, 0o755);
    await plunk.stop();
  }
  expect(plunk.records().map(({ actions }) => actions.length)).toEqual([2]);
  expect(plunk.errors).toEqual([]);
});
