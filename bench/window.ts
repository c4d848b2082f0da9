import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { sum } from '@shared/lists';
import { APP_ARGS } from '../scripts/electron-args';
import { atMost, percentile, type Row } from './row';

const LAUNCHES = 5;
const SETTLE_MS = 10_000;
const REST_MS = 10_000;
const TICKS_A_SECOND = 100;

const ELECTRON = createRequire(import.meta.url)('electron') as string;
const BARE_ARGS = [join(import.meta.dirname, 'bare-window.cjs'), ...APP_ARGS.slice(1)];

/** Launches on a fresh profile, and measures once a button named Bembel has the focus. */
async function withWindow<Figure>(
  args: string[],
  measure: (app: ElectronApplication, page: Page, launchMs: number) => Promise<Figure>,
): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-bench-'));
  const start = performance.now();
  const app = await _electron.launch({
    executablePath: ELECTRON,
    args: [...args, '--lang=en', `--user-data-dir=${folder}`],
  });
  try {
    const page = await app.firstWindow();
    await page.waitForFunction(() => document.activeElement?.textContent?.startsWith('Bembel'), null, { polling: 5 });
    return await measure(app, page, performance.now() - start);
  } finally {
    await app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** One of Linux's files about a process, for each of the app's. */
async function proc(app: ElectronApplication, file: string): Promise<string[]> {
  const pids = await app.evaluate((electron) => electron.app.getAppMetrics().map(({ pid }) => pid));
  return pids.map((pid) => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
}

async function atRest(app: ElectronApplication): Promise<{ megabytes: number; percent: number }> {
  const ticks = async (): Promise<number> =>
    sum((await proc(app, 'stat')).flatMap((stat) => stat.replace(/.*\) /, '').split(' ').slice(11, 13).map(Number)));
  await sleep(SETTLE_MS);
  const before = await ticks();
  await sleep(REST_MS);
  const percent = (100 * ((await ticks()) - before)) / TICKS_A_SECOND / (REST_MS / 1000);
  const kilobytes = sum((await proc(app, 'smaps_rollup')).map((text) => Number(/^Pss:\s+(\d+)/m.exec(text)?.[1])));
  return { megabytes: kilobytes / 1024, percent };
}

export async function window(): Promise<Row[]> {
  const launches = { plunk: [] as number[], bare: [] as number[] };
  for (let round = 0; round < LAUNCHES; round++) {
    launches.plunk.push(await withWindow(APP_ARGS, (_app, _page, ms) => Promise.resolve(ms)));
    launches.bare.push(await withWindow(BARE_ARGS, (_app, _page, ms) => Promise.resolve(ms)));
  }
  const launch = atMost(
    'launch to the menu, beside a bare window',
    percentile(launches.plunk, 0.5),
    percentile(launches.bare, 0.5),
    1.5,
    'ms',
  );
  if (process.platform !== 'linux') return [launch];

  const bare = await withWindow(BARE_ARGS, atRest);
  const match = await withWindow(APP_ARGS, async (app, page) => {
    for (const name of [/^Bembel/, 'Start']) await page.getByRole('button', { name }).click();
    await page.getByRole('main').waitFor();
    await page.keyboard.press('Space');
    return atRest(app);
  });
  return [
    launch,
    atMost('memory in a match (PSS)', match.megabytes, bare.megabytes, 1.4, 'MB'),
    {
      what: 'a match at rest',
      plunk: match.percent,
      peer: bare.percent,
      unit: '% of a core',
      goal: 'under 2',
      met: match.percent < 2,
    },
  ];
}
