import { POWER_MARKS, SWING_MS } from '#shared/games/beer-die/rally/aim.ts';
import type { Page } from '@playwright/test';
import type { StoppedClock } from './clock.ts';

export async function toss(page: Page, clock: StoppedClock, key: string, power = POWER_MARKS.cups) {
  await page.keyboard.down(key);
  await clock.advance(Math.round(power * SWING_MS));
  await page.keyboard.up(key);
}

/** Does what the screen asks of a person with the catching aid, or else lets a moment pass. */
export async function playOn(page: Page, clock: StoppedClock) {
  const prompt = await page.evaluate(() => document.querySelector('[aria-label=Turn] p')?.textContent ?? '');
  if (prompt.includes('Hold')) await toss(page, clock, 'Space');
  else if (/now!|High|Spit|Do it/.test(prompt)) await page.keyboard.press('Space');
  await clock.advance(60);
}
