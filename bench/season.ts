import type { Page } from '@playwright/test';
import { untilAtRest } from '../e2e/support/drawing.ts';
import { button } from '../e2e/support/playing.ts';
import { partyNamed, played, playedAt } from '../src/main/storage/season-testing.ts';
import { GAME_IDS } from '../src/shared/games/index.ts';
import { nth, range } from '../src/shared/lists.ts';
import { archiveText } from '../src/shared/party/archive.ts';
import { withPlunk } from './app.ts';
import { atLeast, atMost, percentile, type Row } from './row.ts';

const FRAME_MS = 1000 / 60;
const CORRECTIONS = 9;
/** So many matches are played, and the others repeat them with other people. */
const PLAYED = 20;

/** One person for every ten matches. The first plays in every other match, and so leads the board. */
function season(seed: string, matches: number): string {
  const party = partyNamed(
    'tonight',
    range(matches / 10).map((index) => `Guest no. ${index}`),
  );
  const plays = range(PLAYED).map((index) => played(nth(GAME_IDS, index % GAME_IDS.length), `${seed}-${index}`));
  const records = range(matches).map((index) => {
    const others = range(4).map((seat) =>
      nth(party.people, 1 + ((index * 7 + seat * (1 + (index % 11))) % (party.people.length - 1))),
    );
    const people = index % 2 === 0 ? others.with(0, nth(party.people, 0)) : others;
    const record = playedAt({ ...party, people }, nth(plays, Math.floor(index / 2) % PLAYED), `match-${index}`);
    return JSON.stringify({
      ...record,
      meta: { ...record.meta, night: `night-${Math.floor(index / 50)}`, startedAt: index + 1 },
    });
  });
  return archiveText(party, records);
}

/** From sending a new final score to the end of the first frame in which the board has changed. */
const correction = (page: Page, match: string, scores: number[]): Promise<number> =>
  page.evaluate(
    async (intent) => {
      const board = document.querySelector('.board-body') ?? document.body;
      const changed = new Promise((resolve) =>
        new MutationObserver(resolve).observe(board, { subtree: true, childList: true, characterData: true }),
      );
      const start = performance.now();
      const refusal = await window.plunk.ask('send', intent);
      if (refusal) throw new Error(refusal.refused);
      await changed;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    },
    { type: 'amend' as const, match, amendment: { type: 'score' as const, scores } },
  );

const measure = (seed: string, matches: number): Promise<Row[]> =>
  withPlunk({ store: (profile) => profile.write('in.json', season(seed, matches)) }, async ({ app, page, profile }) => {
    await app.evaluate(({ dialog }, from) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [from] });
    }, profile.path('in.json'));
    await untilAtRest(page);
    const start = performance.now();
    await page.evaluate(() => window.plunk.ask('importFile'));
    const seconds = (performance.now() - start) / 1000;

    const match = `match-${2 * GAME_IDS.indexOf('beer-die-seated')}`;
    await page.evaluate(
      (id) => window.plunk.ask('send', { type: 'amend', match: id, amendment: { type: 'score', scores: [0, 7] } }),
      match,
    );
    for (const name of [/^Tonight/, /^Plunk board/, 'All time']) await button(page, name).press('Enter');
    await page.getByRole('table').waitFor();
    await untilAtRest(page);
    const waits: number[] = [];
    for (const index of range(CORRECTIONS))
      waits.push(await correction(page, match, index % 2 === 0 ? [7, 0] : [0, 7]));
    return [
      atLeast(`importing ${matches} matches, beside the goal`, matches / seconds, 1000, 1, 'a second'),
      atMost(
        `a correction shows on a board of ${matches} matches, beside a frame`,
        percentile(waits, 0.5),
        FRAME_MS,
        3,
      ),
    ];
  });

export const seasons = async (seed: string): Promise<Row[]> => [
  ...(await measure(seed, 500)),
  ...(await measure(seed, 5000)),
];
