import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { button, press } from './support/playing';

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
