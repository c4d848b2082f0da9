import type { Page } from '@playwright/test';
import { POWER_MARKS, SWING_MS } from '#shared/games/beer-die/rally/aim.ts';

export async function toss(page: Page, key: string, power = POWER_MARKS.cups) {
  await page.keyboard.down(key);
  await page.clock.fastForward(Math.round(power * SWING_MS));
  await page.keyboard.up(key);
}

/** Does what the screen asks of a person with the catching aid, or else lets a moment pass. */
export async function playOn(page: Page) {
  const prompt = await page.evaluate(() => document.querySelector('[aria-label=Turn] p')?.textContent ?? '');
  if (prompt.includes('Hold')) await toss(page, 'Space');
  else if (/now!|High|Spit|Do it/.test(prompt)) await page.keyboard.press('Space');
  await page.clock.fastForward(60);
}
