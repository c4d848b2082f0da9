import { titleOf } from '#shared/games/rulebook.ts';
import type { Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** Waits until the screen has played everything back and a person may act. Returns the step that it shows. */
export async function ready(page: Page, after = -1): Promise<number> {
  const step = await page.waitForFunction(
    (last) => {
      const shown = document.querySelector<HTMLElement>('main[aria-busy=false]')?.dataset.step;
      return Number(shown) > last && shown;
    },
    after,
    { polling: 5 },
  );
  return Number(await step.jsonValue());
}

/** Does something that the match answers, and waits for the answer to be shown. */
export async function answer(page: Page, act: () => Promise<unknown>): Promise<void> {
  const step = await ready(page);
  await act();
  await ready(page, step);
}

export const press = (page: Page, key: string) => answer(page, () => page.keyboard.press(key));

export const TOP = { speed: 'top', quality: 'light', sound: false } as const;

export const result = (page: Page) => page.getByRole('dialog', { name: 'Result' });

/** What the host tells the window. */
export const hostView = (page: Page) => page.evaluate(() => window.plunk.ask('launch'));

/** From the menu, with the setup that the settings hold. */
export async function startGame(page: Page, game: string): Promise<void> {
  await button(page, new RegExp(`^${titleOf(game)}`)).click();
  await button(page, 'Start').click();
  await page.getByRole('main').waitFor();
}
