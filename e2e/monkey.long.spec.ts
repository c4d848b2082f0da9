import { GAME_IDS } from '#shared/games/index.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import { nth } from '#shared/lists.ts';
import { seeded } from '#shared/random.ts';
import type { Page } from '@playwright/test';
import { expect, test } from './support/index.ts';
import { Monkey } from './support/monkey.ts';
import { LOOPBACK } from './support/phones-room.ts';
import { TOP } from './support/playing.ts';

const PRESSES = Number(process.env.PLUNK_MONKEY_PRESSES ?? 5000);
const SEED = process.env.PLUNK_MONKEY_SEED ?? '1';

/** After so many presses the monkey must find the menu, and is led somewhere else. */
const LONGEST_OUTING = 50;

const MENU = 'Plunk';
const PARTY_PAGES = ['People', 'Winners stay on', 'Tournament', 'Plunk board', 'History', 'Recap', 'Share'];

/** The buttons that lead from the menu to each place. By chance alone it would seldom get far into a match. */
const OUTINGS = [
  ...GAME_IDS.flatMap((game) => {
    const title = titleOf(game);
    return [
      [title, 'On screen', 'Start'],
      [title, 'At a real table', 'Start'],
      [title, 'At a real table', 'Start', 'Log and referee'],
      [title],
    ];
  }),
  ...PARTY_PAGES.map((page) => ['Tonight', page]),
  ['Settings'],
  ['Continue'],
];

const matchOn = (route: string[]): string => route.slice(0, 2).join(': ');

/** Presses the button with these words, or with this heading, if there is one. */
async function choose(page: Page, words: string | RegExp): Promise<boolean> {
  const named = page.getByText(words, { exact: true });
  const button = page.locator('button:not([aria-disabled=true])');
  const found = button
    .and(named)
    .or(button.filter({ has: named }))
    .first();
  if ((await found.count()) === 0) return false;
  await found.focus();
  await page.keyboard.press('Enter');
  return true;
}

/** Once the monkey has added a table, its unfinished matches stand in the way of new ones. */
const TABLE_TAKEN = /Every table is in use|is playing at|Only one match can be on screen/;

const SOON = { intervals: [20], timeout: 20_000 };

/** Something must be, after a moment at most. */
async function whatIsShown(monkey: Monkey): Promise<string> {
  let screen = '';
  const look = async (): Promise<string> => (screen = await monkey.screen());
  await expect.poll(look, { ...SOON, message: `An empty screen, after ${monkey.lately}` }).not.toBe('');
  return screen;
}

/** With nothing but Back, and the pause page's way out. */
async function goToMenu(page: Page, monkey: Monkey): Promise<void> {
  const stepBack = async (): Promise<string> => {
    const screen = await monkey.screen();
    if (screen === 'Paused') await choose(page, /^(Save and leave|Leave)$/);
    else if (screen !== MENU) await page.keyboard.press('Escape');
    return screen;
  };
  await expect.poll(stepBack, { ...SOON, message: `A dead end, after ${monkey.lately}` }).toBe(MENU);
}

/** Stops short where the monkey has left a setup that cannot start, or no match to continue. */
async function lead(page: Page, monkey: Monkey, route: string[]): Promise<void> {
  const isAnswered = async (): Promise<boolean> =>
    ![route[0], ''].includes(await monkey.screen()) || (await page.getByText(TABLE_TAKEN).count()) > 0;
  for (const words of route) {
    if (words === 'Log and referee') await page.keyboard.press('Escape');
    if (!(await choose(page, words))) return;
    if (words === 'Start') await expect.poll(isAnswered, SOON).toBe(true);
  }
}

test(`a monkey presses ${PRESSES} inputs, with no exception and no dead end`, async ({ launch }) => {
  test.setTimeout(120_000 + PRESSES * 400);
  const plunk = await launch({ seed: SEED, settings: TOP, args: [LOOPBACK] });
  const { page, app, errors } = plunk;
  await plunk.resize(1280, 720);
  await app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: true, filePaths: [] });
    dialog.showSaveDialog = () => Promise.resolve({ canceled: true, filePath: '' });
  });
  const monkey = await Monkey.loose(page, seeded('monkey', SEED));

  const visits = new Map<string, number>();
  let route: string[] = [];
  const outingLength = Math.min(Math.ceil(PRESSES / OUTINGS.length), LONGEST_OUTING);
  for (let pressed = 0; pressed < PRESSES; pressed++) {
    if (pressed % outingLength === 0) {
      await goToMenu(page, monkey);
      route = nth(OUTINGS, (pressed / outingLength) % OUTINGS.length);
      await lead(page, monkey, route);
    }
    const screen = await whatIsShown(monkey);
    // Only until it has been back at the menu is it sure to be in the match that it was led to.
    if (screen === MENU) route = [];
    const place = screen === 'Match' && route.includes('Start') ? matchOn(route) : screen;
    visits.set(place, (visits.get(place) ?? 0) + 1);
    await monkey.press();
    if (errors.length > 0) throw new Error(`On “${place}”, after ${monkey.lately}\n${errors[0]}`);
  }
  await goToMenu(page, monkey);

  console.log([...visits].map(([screen, count]) => `${count} × ${screen}`).join('\n'));
  // A short run cannot be expected to get everywhere.
  if (outingLength === LONGEST_OUTING) {
    const matches = OUTINGS.filter((each) => each.includes('Start')).map(matchOn);
    expect([...visits.keys()]).toEqual(expect.arrayContaining([...matches, 'Referee', 'Paused', 'Tonight', 'People']));
  }
});
