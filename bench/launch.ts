import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ELECTRON, IN_ENGLISH } from '../e2e/support/plunk';
import { APP_ARGS } from '../scripts/electron-args';
import { atMost, percentile, type Row } from './row';

const LAUNCHES = 11;

export const BARE_ARGS = [join(import.meta.dirname, 'bare-window.cjs'), ...APP_ARGS.slice(1)];

/** Launches on a fresh profile, and measures once a button named Bembel has the focus. */
export async function withWindow<Figure>(
  args: string[],
  measure: (launchMs: number, app: ElectronApplication, page: Page) => Promise<Figure> | Figure,
): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-bench-'));
  const start = performance.now();
  const app = await _electron.launch({
    executablePath: ELECTRON,
    args: [...args, IN_ENGLISH, `--user-data-dir=${folder}`],
  });
  try {
    const page = await app.firstWindow();
    await page.waitForFunction(() => document.activeElement?.textContent?.startsWith('Bembel'), null, { polling: 5 });
    return await measure(performance.now() - start, app, page);
  } finally {
    await app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function launch(): Promise<Row[]> {
  const [plunk, bare]: [number[], number[]] = [[], []];
  for (let round = 0; round < LAUNCHES; round++) {
    plunk.push(await withWindow(APP_ARGS, (ms) => ms));
    bare.push(await withWindow(BARE_ARGS, (ms) => ms));
  }
  return [atMost('launch to the menu, beside a bare window', percentile(plunk, 0.5), percentile(bare, 0.5), 1.5)];
}
