import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication, Page } from '@playwright/test';
import { answer, startGame } from '../e2e/support/playing.ts';
import { megabytes, processorSeconds } from '../e2e/support/processes.ts';
import { APP_ARGS } from '../scripts/electron-args.ts';
import { GAME_IDS } from '../src/shared/games/index.ts';
import { BARE_ARGS, inFreshFolder, withWindow } from './launch.ts';
import { atMost, type Row } from './row.ts';

/** Bots may play for this long before the person is due again. */
const BOTS_MS = 120_000;
const SETTLE_MS = 15_000;
const REST_SECONDS = 5;

interface Use {
  megabytes: number;
  percent: number;
}

async function atRest(app: ElectronApplication, play?: () => Promise<void>): Promise<Use> {
  const pid = await app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0]?.setContentSize(1920, 1080);
    return process.pid;
  });
  await play?.();
  await sleep(SETTLE_MS);
  const before = processorSeconds(pid);
  await sleep(REST_SECONDS * 1000);
  return { percent: (100 * (processorSeconds(pid) - before)) / REST_SECONDS, megabytes: megabytes(pid) };
}

const usedBy = (args: string[], play?: (page: Page) => Promise<void>): Promise<Use> =>
  inFreshFolder((folder) => withWindow(args, folder, (_ms, app, page) => atRest(app, play && (() => play(page)))));

/** Linux only, since it reads /proc. */
export async function rest(): Promise<Row[]> {
  if (process.platform !== 'linux') return [];
  const bare = await usedBy(BARE_ARGS);
  const idle = (what: string, { percent }: Use): Row => ({
    what: `${what} at rest, beside a bare window`,
    plunk: percent,
    peer: bare.percent,
    unit: '% of a core',
    goal: 'under 2',
    met: percent < 2,
  });
  const rows = [idle('the menu', await usedBy(APP_ARGS))];
  for (const game of GAME_IDS) {
    const match = await usedBy(APP_ARGS, async (page) => {
      await startGame(page, game);
      page.setDefaultTimeout(BOTS_MS);
      await answer(page, () => page.keyboard.press('Space', { delay: 400 }));
    });
    rows.push(
      idle(game, match),
      atMost(`memory in ${game}, beside a bare window`, match.megabytes, bare.megabytes, 1.4, 'MB'),
    );
  }
  return rows;
}
