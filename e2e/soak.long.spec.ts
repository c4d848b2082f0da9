import { GAME_IDS } from '#shared/games/index.ts';
import { botSetup } from '#shared/match/seats.ts';
import { expect, test, type Plunk } from './support/index.ts';
import { button, startGame } from './support/playing.ts';
import { megabytes } from './support/processes.ts';

/** The last round is compared with the first, so it takes 80 at least. */
const MATCHES = Number(process.env.PLUNK_SOAK_MATCHES ?? 200);
/** Of each game, before the next takes its turn. */
const IN_A_ROW = 10;
const A_ROUND = IN_A_ROW * GAME_IDS.length;

const setups = Object.fromEntries(GAME_IDS.map((game) => [game, { ...botSetup(game), meta: { demo: true } }]));

/** A match's seed ends in how many were started before it. */
const matchesBefore = async ({ page }: Plunk): Promise<number> =>
  Number(String((await page.evaluate(() => window.plunk.ask('record')))?.meta?.seed).split('/')[1]);

async function leave({ page }: Plunk): Promise<void> {
  await page.getByRole('main').waitFor();
  await page.keyboard.press('Escape');
  await button(page, /^Leave$/).click();
}

/** In the menu, after collecting the garbage in both processes. */
async function memory({ app, page }: Plunk) {
  await page.waitForTimeout(3000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
  await devTools.detach();
  const { pid, heapUsed } = await app.evaluate(() => {
    gc!();
    return { pid: process.pid, ...process.memoryUsage() };
  });
  const all = process.platform === 'linux' ? megabytes(pid) : 0;
  return { windowHeap: usedSize / 2 ** 20, mainHeap: heapUsed / 2 ** 20, all, nodes, listeners };
}

test(`${MATCHES} demo matches at top speed leave memory flat`, async ({ launch }) => {
  test.setTimeout(1_800_000);
  const plunk = await launch({
    args: ['--demo', 'bembel', '--js-flags=--expose-gc'],
    settings: { speed: 'top', setups },
  });
  await leave(plunk);
  const rounds = [];
  for (let played = 0; played < MATCHES; played += A_ROUND) {
    for (const game of GAME_IDS) {
      await startGame(plunk.page, game);
      const enough = (await matchesBefore(plunk)) + IN_A_ROW;
      await expect
        .poll(() => matchesBefore(plunk), { timeout: 300_000, intervals: [500] })
        .toBeGreaterThanOrEqual(enough);
      await leave(plunk);
    }
    rounds.push(await memory(plunk));
  }
  console.table(rounds);

  // The first round draws every place and compiles the code.
  const [first, last] = [rounds[0]!, rounds.at(-1)!];
  expect(last.windowHeap - first.windowHeap).toBeLessThan(3);
  expect(last.mainHeap - first.mainHeap).toBeLessThan(3);
  expect(last.all).toBeLessThanOrEqual(first.all * 1.1);
  expect(last.nodes - first.nodes).toBeLessThan(200);
  expect(last.listeners - first.listeners).toBeLessThan(20);
});
