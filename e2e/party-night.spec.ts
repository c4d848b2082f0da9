import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { stopClock } from './support/clock.ts';
import { expect, SMALL, test } from './support/index.ts';
import { button, ready, result, TOP } from './support/playing.ts';

const GUESTS = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hal', 'Ida'];
const game = 'beer-die-seated' as const;
const players = GUESTS.slice(0, 4).map((name) => ({ name }));
const settings = { ...TOP, setups: { [game]: { game, players, options: { target: 2 }, meta: { real: true } } } };

type Tally = Record<string, { wins: number; matches: number }>;

async function open(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

/** Types at the keypad, and waits for each entry to show. */
async function enter(page: Page, keys: string) {
  for (const key of keys) {
    const step = await ready(page);
    await page.keyboard.press(key);
    await ready(page, step);
  }
}

async function seated(page: Page) {
  await expect(page.getByRole('group', { name: 'What happened' })).toBeVisible();
  return (await page.locator('.team-card li').allInnerTexts()).map((name) => name.trim());
}

/** Keeps the test's own score, from nothing but who sat down and whom the screen named. */
async function chalkUp(page: Page, names: string[], tally: Tally) {
  const headline = await result(page).getByRole('heading', { level: 1 }).innerText();
  for (const name of names) {
    const line = (tally[name] ??= { wins: 0, matches: 0 });
    line.matches++;
    if (headline.includes(name)) line.wins++;
  }
}

async function playMatch(page: Page, tally: Tally, keys = '212') {
  const names = await seated(page);
  await enter(page, keys);
  await chalkUp(page, names, tally);
}

async function next(page: Page) {
  await expect(button(page, /^Play/)).toBeFocused();
  await page.keyboard.press('Enter');
}

async function standings(page: Page) {
  await open(page, /^Tonight/, /^Plunk board/, 'All time');
  const table = page.getByRole('table', { name: 'Standings' });
  await expect(table.getByRole('row')).toHaveCount(GUESTS.length + 1);
  return table.evaluate((self: HTMLTableElement) =>
    [...self.rows].map((row) => [...row.cells].map((cell) => cell.innerText.trim())),
  );
}

/** From the history. */
async function watchLatest(page: Page) {
  await page.getByRole('list', { name: 'Matches' }).getByRole('button').first().click();
  await open(page, 'Watch');
  await enter(page, ' ');
  await expect(page.getByRole('status')).toContainText('A point for');
  await enter(page, 'z');
  await expect(page.getByRole('status')).toContainText('First to 2');
  await page.keyboard.press('x');
  await expect(result(page)).toBeVisible();
}

test.use(SMALL);

test(
  'nine guests play a queue and a tournament, and the standings are right, here and elsewhere',
  { tag: '@long' },
  async ({ launch, profile }) => {
    const plunk = await launch({ settings });
    let { page } = plunk;
    await open(page, /^Tonight/, /^People/);
    await page.getByLabel('Add guests').fill(GUESTS.join(', '));
    await page.keyboard.press('Enter');
    await open(
      page,
      /^Ann/,
      'My drink and limit',
      'Nothing',
      'Just a count',
      'Back',
      'Back',
      /^Winners stay on/,
      'Start',
      'Start',
    );

    // Throws miss the table until it is Ann's team that pays. She drinks nothing, so hers is only counted.
    const tally: Tally = {};
    await next(page);
    const first = await seated(page);
    expect(first).toContain('Ann');
    const penalties = page.getByRole('group', { name: 'Penalties' });
    await expect(async () => {
      await enter(page, '4');
      await expect(penalties.locator('p', { hasText: 'Ann' })).toContainText('for the tally', { timeout: 2000 });
    }).toPass();
    await expect(penalties).toContainText('of a glass');
    await playMatch(page, tally);

    // The winning point is taken back, and the others go on to win.
    await next(page);
    const second = await seated(page);
    await enter(page, '212');
    const mistaken = await result(page).getByRole('heading', { level: 1 }).innerText();
    await enter(page, 'z121212');
    await expect(result(page).getByRole('heading', { level: 1 })).not.toHaveText(mistaken);
    await chalkUp(page, second, tally);

    await next(page);
    const third = await seated(page);
    await enter(page, '2');
    page = await plunk.restart('kill');
    await open(page, /^Continue/);
    expect(await seated(page)).toEqual(third);
    await playMatch(page, tally, '12');

    await open(page, 'Menu', /^Tonight/, /^Tournament/, 'Start', 'Start');
    // Four pairs and an odd one out make five teams, and a knock-out of five takes four matches.
    for (let match = 0; match < 4; match++) {
      await next(page);
      await playMatch(page, tally);
    }
    await open(page, 'Crown the champions');
    await expect(page.getByRole('region', { name: 'Champions' })).toBeVisible();
    await open(page, 'Back', 'Menu');

    const [titles, ...rows] = await standings(page);
    const column = (row: string[], title: RegExp) => row[titles!.findIndex((each) => title.test(each))]!;
    const shown = rows.map((row) => [
      column(row, /Name/),
      { wins: Number(column(row, /Won|Wins/)), matches: Number(column(row, /Played|Matches/)) },
    ]);
    expect(Object.fromEntries(shown)).toEqual(tally);

    const archive = test.info().outputPath('season.json');
    await plunk.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    }, archive);
    await open(page, 'Back', /^Share/, 'Export everything');
    await expect(page.getByRole('alert')).toContainText('Saved');
    await plunk.stop();

    rmSync(profile.folder, { recursive: true, maxRetries: 5 });
    const elsewhere = await launch({ settings: TOP, args: [archive] });
    await expect(elsewhere.page.getByRole('alert')).toContainText('7 new matches');
    await open(elsewhere.page, 'Dismiss');
    expect(await standings(elsewhere.page)).toEqual([titles, ...rows]);

    await open(elsewhere.page, 'Back', /^History/);
    await watchLatest(elsewhere.page);
  },
);

test('a queue goes from result to match by one press, and a match can be watched again', async ({ launch }) => {
  const plunk = await launch({ settings });
  const { page } = plunk;
  await open(page, /^Tonight/, /^People/);
  await page.getByLabel('Add guests').fill(GUESTS.slice(0, 6).join(', '));
  await page.keyboard.press('Enter');
  await open(page, 'Back', /^Winners stay on/, 'Start', 'Start');
  await next(page);
  const first = await seated(page);
  await enter(page, '212');
  await next(page);
  const second = await seated(page);
  expect(second.filter((name) => first.includes(name)).toSorted()).toEqual(first.slice(0, 2).toSorted());
  const names = (shelf: 'finished' | 'unfinished') =>
    plunk.records(shelf).map((record) => record.players.map(({ name }) => name));
  expect([names('finished'), names('unfinished')]).toEqual([[first], [second]]);

  await page.keyboard.press('Escape');
  await open(page, 'Save and leave', /^Tonight/, /^History/);
  await watchLatest(page);
});

test('an idle TV goes on to a demo, which saves nothing and ends at the first press', async ({ launch }) => {
  const plunk = await launch({ settings: { ...TOP, speed: 'normal' } });
  const { page } = plunk;
  const clock = await stopClock(plunk);
  await open(page, /^Tonight/);
  await expect(async () => {
    await clock.advance(30_000);
    expect(Number(await page.getByRole('main').getAttribute('data-step', { timeout: 300 }))).toBeGreaterThan(0);
  }).toPass({ intervals: [50] });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Tonight' })).toBeVisible();
  expect(plunk.records()).toEqual([]);
});
