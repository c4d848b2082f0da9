import { rmSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { Settings } from '../src/shared/party/settings.ts';
import { button } from '../e2e/support/playing.ts';
import { Plunk } from '../e2e/support/plunk.ts';
import { Profile } from '../e2e/support/profile.ts';

interface Launch {
  args?: string[];
  settings?: Partial<Settings>;
  /** Puts files in the data folder first. */
  store?: (profile: Profile) => void;
}

/** Runs the real app at 1080p on a fresh data folder. */
export async function withPlunk<Figure>(
  { args = [], settings = {}, store }: Launch,
  measure: (plunk: Plunk) => Promise<Figure>,
): Promise<Figure> {
  const profile = new Profile();
  profile.write('settings.json', JSON.stringify(settings));
  store?.(profile);
  const plunk = new Plunk(profile, args);
  try {
    await plunk.start();
    await plunk.page.locator('main, .menu').waitFor();
    const figure = await measure(plunk);
    if (plunk.errors.length > 0) throw new Error(plunk.errors.join('\n'));
    return figure;
  } finally {
    await plunk.stop();
    rmSync(profile.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Milliseconds from a click to the end of the first frame that shows something, timed in the page. */
export function clickUntil(page: Page, target: Locator | string | RegExp, shown: string, text = ''): Promise<number> {
  const locator = typeof target === 'string' || target instanceof RegExp ? button(page, target) : target;
  return locator.evaluate(
    async (element: HTMLElement, wanted) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (![...document.querySelectorAll(wanted.shown)].some((each) => each.textContent.includes(wanted.text)));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    { shown, text },
  );
}
