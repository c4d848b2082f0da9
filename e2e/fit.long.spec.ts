import type { Setup } from '#shared/engine/record.ts';
import { range } from '#shared/lists.ts';
import { LONGEST_NAME } from '#shared/match/names.ts';
import { seeded } from '#shared/random.ts';
import type { Page } from '@playwright/test';
import { toss } from './support/beer-die.ts';
import { stopClock } from './support/clock.ts';
import { misfits } from './support/fit.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { expect, test as base, type Plunk } from './support/index.ts';
import { answer, button, press, ready, TOP } from './support/playing.ts';

// The worst case for every game: the longer language, the most players, and the widest names.

const TITLES: Record<string, RegExp> = {
  bembel: /^Bembel/,
  'beer-die-seated': /^Beer Die im Sitzen/,
  'beer-die-standing': /^Beer Die im Stehen/,
  biscuit: /^Biscuit/,
};
const REAL = { real: true };

const widest = (count: number) =>
  range(count).map((player) => ({ name: String.fromCodePoint(65 + player).padEnd(LONGEST_NAME, 'W') }));

const test = base.extend<{ start: (setup: Setup) => Promise<Plunk> }>({
  start: async ({ launch }, provide) => {
    await provide(async (setup) => {
      const plunk = await launch({ settings: { ...TOP, language: 'de', setups: { [setup.game]: setup } } });
      await plunk.resize(1280, 720);
      await button(plunk.page, TITLES[setup.game]!).click();
      await button(plunk.page, /^Los$/).click();
      return plunk;
    });
  },
});

const fits = (page: Page) => expect.poll(() => misfits(page)).toEqual([]);
const isOver = (page: Page) => page.getByRole('dialog', { name: 'Ergebnis' }).isVisible();

/** Each entry is one key, or two with a question between them. */
async function enter(page: Page, ...entries: string[]) {
  for (const entry of entries) {
    if (entry.length > 1) {
      await ready(page);
      await page.keyboard.press(entry[0]!);
      await expect(page.locator('.cancel')).toBeAttached();
      await fits(page);
    }
    await press(page, entry.at(-1)!);
    await fits(page);
  }
}

/** An undo adds Redo to the tools, and a pad has wider hints. */
async function fitsWithEveryTool(page: Page) {
  const pad = await plugInGamepads(page);
  await answer(page, () => pad.tap('LB'));
  await fits(page);
  await answer(page, () => pad.tap('RB'));
}

async function logFits(page: Page) {
  await page.keyboard.press('r');
  const newest = page.locator('.log button').first();
  await expect(newest).toBeVisible();
  await fits(page);
  await newest.click();
  await expect(button(page, 'Speichern')).toBeVisible();
  await fits(page);
  await button(page, 'Speichern').click();
  await ready(page);
}

for (const [game, options, entries] of [
  ['beer-die-seated', { flicks: true }, ['5', '75', '77', '83', '95', '81', '7', '2']],
  ['beer-die-standing', {}, ['14', '91', '95', '83', '1', '81', '75', '2']],
] as const) {
  test(`${game} at a real table`, async ({ start }) => {
    const { page } = await start({ game, players: widest(4), options: { ...options, margin: 1 }, meta: REAL });
    await enter(page, ...entries);
    await fitsWithEveryTool(page);
    await logFits(page);
    while (!(await isOver(page))) await enter(page, '2');
  });
}

test('Beer Die on screen, where both defenders are shown their keys', async ({ start }) => {
  const plunk = await start({ game: 'beer-die-seated', players: widest(4) });
  const { page } = plunk;
  await expect(page.locator('.take-seats')).toBeVisible();
  await fits(page);
  for (const key of ['e', 'g', 'o', 'Enter']) await page.keyboard.press(key);
  await ready(page);
  await fits(page);
  await toss(page, await stopClock(plunk), 'e', 0.6);
  const hints = page.locator('.defence');
  await expect(hints.filter({ hasText: 'IJKL' })).toBeVisible();
  await expect(hints.filter({ hasText: 'Pfeile' })).toBeVisible();
  await fits(page);
});

for (const mode of ['groups', 'each']) {
  test(`Bembel for 16 in the mode "${mode}"`, async ({ start }) => {
    const { page } = await start({ game: 'bembel', players: widest(16), options: { mode, cans: 1 }, meta: REAL });
    const random = seeded(mode);
    await enter(page, '1', '2');
    await fitsWithEveryTool(page);
    await logFits(page);
    while (!(await isOver(page))) await enter(page, String(1 + Math.floor(random() * 6)));
  });
}

test('Biscuit for 24', async ({ start }) => {
  const { page } = await start({ game: 'biscuit', players: widest(24), meta: REAL });
  await enter(page, '25', '45', '56', '46', '36', '16', ' ', '12', ' ', '66', '11', '55');
  for (let given = 1; given < 5; given++) for (const key of [' ', 'ArrowLeft']) await page.keyboard.press(key);
  await enter(page, ' ', '66');
  await page.keyboard.type('Wer trinkt, muss vorher aufstehen und dem Wirt ganz höflich guten Abend wünschen');
  await press(page, 'Enter');
  await fits(page);
  await page.keyboard.press('x');
  await fits(page);
  await enter(page, ' ', '24');
  await fitsWithEveryTool(page);
  await logFits(page);
  await page.keyboard.press('0');
  await enter(page, ' ');
  expect(await isOver(page)).toBe(true);
});

test('24 people can look at the thumb keys, and the mouse can leave them', async ({ start }) => {
  const { page } = await start({ game: 'biscuit', players: widest(24) });
  await button(page, 'Daumentasten').click();
  await expect(page.locator('.take-seats')).toBeVisible();
  await fits(page);
  await button(page, /^Zurück$/).click();
  await ready(page);
});
