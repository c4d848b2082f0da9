import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { untilAtRest, watchDrawing } from '../e2e/support/drawing.ts';
import { button, ready } from '../e2e/support/playing.ts';
import { ROOT } from '../scripts/paths.ts';
import { partyNamed, played, playedAt } from '../src/main/storage/season-testing.ts';
import { GAME_IDS } from '../src/shared/games/index.ts';
import { titleOf } from '../src/shared/games/rulebook.ts';
import { nth, range } from '../src/shared/lists.ts';
import type { Correction } from '../src/shared/match/correction.ts';
import { archiveText } from '../src/shared/party/archive.ts';
import { clickUntil, withPlunk } from './app.ts';
import { longMatch } from './long-match.ts';
import { atMost, timed, type Row } from './row.ts';

type Waits = Record<string, number>;

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dara', 'Eli', 'Fay'];
/** Ten times the work may take this many times as long, which allows for noise. */
const ABOUT_TEN = 12;

/** The first entry is entered again, so that the whole match is ruled on anew. */
const correction = (page: Page, action: Correction['action'], step: number): Promise<number> =>
  page.evaluate(
    async (intent) => {
      const start = performance.now();
      const refusal = await window.plunk.ask('send', intent);
      if (refusal) throw new Error(refusal.refused);
      return performance.now() - start;
    },
    { type: 'correct' as const, step, correction: { index: 0, action }, dropMisfits: false },
  );

function inAMatch(seed: string, actions: number): Promise<Waits> {
  const record = longMatch(seed, NAMES, actions);
  const file = 'matches/unfinished/long.json';
  return withPlunk({ store: (profile) => profile.write(file, JSON.stringify(record)) }, async ({ page, profile }) => {
    await button(page, /^Biscuit/).focus();
    await page.waitForTimeout(1000);
    await untilAtRest(page);
    const judge = timed(() =>
      execFileSync(process.execPath, [join(ROOT, 'dist/plunk.js'), 'judge', profile.path(file)], { stdio: 'ignore' }),
    );
    const resume = await clickUntil(page, /^Continue/, 'main');
    await untilAtRest(page);
    const undo = await clickUntil(page, /Undo/, `main:not([data-step="${await ready(page)}"])`);
    return {
      resume,
      undo,
      correction: await correction(page, nth(record.actions, 0) as Correction['action'], await ready(page)),
      judge,
    };
  });
}

function inASeason(seed: string, matches: number): Promise<Waits> {
  const party = partyNamed('tonight', NAMES);
  const records = range(matches).map((index) => {
    const record = played(nth(GAME_IDS, index % GAME_IDS.length), `${seed}-${index}`);
    return JSON.stringify(playedAt(party, record, `match-${index}`));
  });
  return withPlunk(
    { store: (profile) => profile.write('in.json', archiveText(party, records)) },
    async ({ app, page, profile }) => {
      await app.evaluate(
        ({ dialog }, [from = '', filePath = '']) => {
          dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [from] });
          dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
        },
        [profile.path('in.json'), profile.path('out.json')],
      );
      await untilAtRest(page);
      for (const name of [/^Tonight/, /^Share/]) await button(page, name).click();
      const imported = await clickUntil(page, /^Import$/, 'body', 'Imported in.json');
      const exported = await clickUntil(page, 'Export everything', 'body', 'Saved as out.json');
      await page.keyboard.press('Escape');
      return {
        import: imported,
        export: exported,
        'the plunk board': await clickUntil(page, /^Plunk board/, 'table', 'Ann'),
      };
    },
  );
}

async function growth(unit: string, sizes: number[], waitsAt: (size: number) => Promise<Waits>): Promise<Row[]> {
  const waits: Waits[] = [];
  for (const size of sizes) waits.push(await waitsAt(size));
  return waits
    .slice(1)
    .flatMap((larger, index) =>
      Object.entries(larger).map(([what, ms]) =>
        atMost(
          `${what}: ${sizes[index + 1]} ${unit}, beside ${sizes[index]}`,
          ms,
          waits[index]?.[what] ?? NaN,
          ABOUT_TEN,
        ),
      ),
    );
}

/**
 * From choosing a game in the menu and starting at once, until its place is drawn: the first time, and again.
 * Bembel's is behind the menu from the launch.
 */
const opening = (): Promise<Row[]> =>
  withPlunk({}, async ({ page }) => {
    const waits: number[] = [];
    for (const game of [...GAME_IDS, ...GAME_IDS]) {
      await untilAtRest(page);
      const drawing = await watchDrawing(page);
      const start = performance.now();
      await clickUntil(page, new RegExp(`^${titleOf(game)}`), 'button', 'Start');
      await clickUntil(page, 'Start', 'main');
      await drawing.evaluate(async (watch) => {
        while (watch.drawn === 0) await new Promise(requestAnimationFrame);
      });
      waits.push(performance.now() - start);
      await page.keyboard.press('Escape');
      await button(page, 'Save and leave').click();
    }
    return GAME_IDS.map((game, index) => ({
      what: `opening ${game} again, beside the first time`,
      plunk: nth(waits, GAME_IDS.length + index),
      peer: nth(waits, index),
      unit: 'ms',
    }));
  });

export const waits = async (seed: string): Promise<Row[]> => [
  ...(await opening()),
  ...(await growth('actions', [500, 5000, 50_000], (actions) => inAMatch(seed, actions))),
  ...(await growth('matches', [50, 500], (matches) => inASeason(seed, matches))),
];
