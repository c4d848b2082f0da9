import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { ELECTRON, IN_ENGLISH } from '../e2e/support/plunk.ts';
import { APP_ARGS } from '../scripts/electron-args.ts';
import { atMost, percentile, type Row } from './row.ts';

const ROUNDS = 11;
const OPEN_MS = 1000;

export const BARE_ARGS = [join(import.meta.dirname, 'bare-window.cjs'), ...APP_ARGS.slice(1)];

type Measure<Figure> = (launchMs: number, app: ElectronApplication, page: Page) => Promise<Figure> | Figure;

/** Measures once a button named Bembel has the focus. */
export async function withWindow<Figure>(args: string[], folder: string, measure: Measure<Figure>): Promise<Figure> {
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
  }
}

export async function inFreshFolder<Figure>(work: (folder: string) => Promise<Figure>): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** The first and the third on one data folder, by when Chromium has kept the page's compiled code. */
const launches = (args: string[]): Promise<{ first: number; later: number }> =>
  inFreshFolder(async (folder) => {
    const timeOne = (): Promise<number> => withWindow(args, folder, (ms) => sleep(OPEN_MS, ms));
    const first = await timeOne();
    await timeOne();
    return { first, later: await timeOne() };
  });

export async function launch(): Promise<Row[]> {
  const rounds: Record<'plunk' | 'bare', { first: number; later: number }>[] = [];
  while (rounds.length < ROUNDS) rounds.push({ plunk: await launches(APP_ARGS), bare: await launches(BARE_ARGS) });
  return (['first', 'later'] as const).map((which) => {
    const median = (side: 'plunk' | 'bare'): number =>
      percentile(
        rounds.map((round) => round[side][which]),
        0.5,
      );
    return atMost(`a ${which} launch to the menu, beside a bare window`, median('plunk'), median('bare'), 1.5);
  });
}
