import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { playOn } from './support/beer-die';
import { button, press, ready, stopClock } from './support/playing';

// The pictures in the README. They replace the committed ones only with PLUNK_SCREENSHOTS=docs/screenshots.
const players = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));
const FULL_QUALITY_MS = 4000;

async function shoot(page: Page, name: string) {
  await page.waitForTimeout(FULL_QUALITY_MS);
  await page.screenshot({
    path: join(process.env.PLUNK_SCREENSHOTS ?? test.info().outputDir, `${name}.jpg`),
    quality: 85,
  });
}

test('Bembel, with a choice to make', async ({ launch }) => {
  const { page } = await launch({
    seed: 3,
    settings: { speed: 'top', setups: { bembel: { game: 'bembel', players } } },
  });
  await button(page, /^Bembel/).click();
  await button(page, 'Start').click();
  const choosing = page.getByText('Pick a can');
  for (let presses = 0; presses < 150 || !(await choosing.isVisible()); presses++) await press(page, 'Space');
  await shoot(page, 'bembel');
  await expect(choosing).toBeVisible();
});

test('Beer Die, taking aim', async ({ launch }) => {
  const game = 'beer-die-standing';
  const seats = players.map((seat, player) => ({ ...seat, meta: player === 0 ? { aid: true } : { bot: 'medium' } }));
  const { page } = await launch({ seed: 3, settings: { speed: 'top', setups: { [game]: { game, players: seats } } } });
  await button(page, /^Standing/).click();
  await button(page, 'Start').click();
  await ready(page);
  await stopClock(page);
  const aiming = page.getByText('Hold');
  while (!(await aiming.isVisible()) || (await page.locator('.score').allInnerTexts()).includes('0'))
    await playOn(page);
  await page.clock.resume();
  await shoot(page, 'beer-die');
  await expect(aiming).toBeVisible();
});

test('Biscuit, with a neighbour to drink', async ({ launch }) => {
  const circle = [...players, ...['Eve', 'Finn', 'Gus'].map((name) => ({ name }))];
  const { page } = await launch({
    settings: { setups: { biscuit: { game: 'biscuit', players: circle, meta: { real: true } } } },
  });
  await button(page, /^Biscuit/).click();
  await button(page, 'Start').click();
  await ready(page);
  await page.keyboard.type('122556');
  await page.waitForTimeout(10_000);
  await shoot(page, 'biscuit');
  await expect(page.getByRole('status')).toContainText('Cleo drinks');
});
