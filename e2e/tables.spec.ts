import { judge } from '#shared/games/index.ts';
import type { Page } from '@playwright/test';
import { expect, test, type Plunk } from './support/index.ts';
import { Handsets } from './support/phones.ts';
import { button, ready, result, TOP } from './support/playing.ts';

const GUESTS = 'Ann, Ben, Cleo, Dev, Elif, Finn, Gus, Hana, Ida, Jo';

const card = (page: Page, name: string) =>
  page.getByRole('dialog', { name: 'All tables' }).getByRole('button', { name });
const recordOf = (plunk: Plunk, game: string) => plunk.records().find((record) => record.game === game)!;

/** The facts of a game's stored match. */
const factsOf = (plunk: Plunk, game: string) =>
  recordOf(plunk, game).actions.map((action) => ({ ...(action as object), meta: undefined }));

async function startAt(page: Page, table: string, game: string) {
  await card(page, table).click();
  await button(page, new RegExp(`^${game}`)).click();
  await button(page, 'Seat guests').click();
  await button(page, 'Start').click();
}

/** Lets a phone join for each person, as the referee of their table. */
async function referees({ page }: Plunk, handsets: Handsets, tables: Record<string, string>) {
  await button(page, 'Phones').click();
  await button(page, 'Let phones join').click();
  const [host, code] = await page.locator('.phones-way-in strong').allInnerTexts();
  const phones = [];
  for (const [name, table] of Object.entries(tables)) {
    const phone = await handsets.open(`http://${host}/`);
    await phone.page.getByRole('textbox').fill(code!.replace('Code ', ''));
    await phone.page.keyboard.press('Enter');
    await phone.tap(name);
    await page.getByRole('listitem', { name }).getByRole('button', { name: 'Referee' }).click();
    await page
      .getByRole('dialog', { name: /^Which table/ })
      .getByRole('button', { name: table })
      .click();
    phones.push(phone);
  }
  await page.keyboard.press('Escape');
  return phones;
}

test('three real tables run at once, from keys and phones, and outlast a kill', async ({ launch, profile }) => {
  const players = [1, 2, 3, 4].map((number) => ({ name: `Player ${number}` }));
  const seated = { game: 'beer-die-seated', players, options: { target: 2 }, meta: { real: true } };
  const settings = { ...TOP, setups: { [seated.game]: seated } };
  const plunk = await launch({ settings, args: ['--phones-address=127.0.0.1'] });
  const handsets = await Handsets.launch(profile.path('handsets'));
  await using _ = { [Symbol.asyncDispose]: () => handsets.close() };
  let { page } = plunk;

  await button(page, /^Tonight/).click();
  await button(page, /^People/).click();
  await page.getByRole('textbox').fill(GUESTS);
  await page.keyboard.press('Enter');
  await page.getByText('10 here tonight').waitFor();
  await page.keyboard.press('Escape');
  await button(page, /^Tables/).click();
  for (const _table of [2, 3]) await button(page, 'Add a table').click();
  await page.getByRole('group', { name: 'Table 2' }).getByRole('textbox').fill('Garden');
  await button(page, 'All tables').click();

  await startAt(page, 'Table 1', 'Seated Beer Die');
  await ready(page);
  await page.keyboard.press('t');
  await startAt(page, 'Garden', 'Standing Beer Die');

  // Nobody sits at two.
  await card(page, 'Table 3').click();
  await button(page, /^Bembel/).click();
  await page.getByRole('group', { name: 'Seat 1' }).getByRole('textbox').fill('ann');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('Ann is playing at Table 1.');
  await button(page, 'Dismiss').click();
  await button(page, 'Seat guests').click();
  await button(page, 'Start').click();
  await expect(card(page, 'Table 3')).toContainText('Ida');

  const [ann, elif] = await referees(plunk, handsets, { Ann: 'Table 1', Elif: 'Garden' });
  await card(page, 'Table 3').click();
  await ready(page);
  await Promise.all([
    page.keyboard.type('5264'),
    ann!.tap('Dropped').then(() => ann!.tap('Caught')),
    elif!
      .tap('Elif: high')
      .then(() => elif!.tap('6'))
      .then(() => elif!.tap('Dropped')),
  ]);
  await page.keyboard.press('t');

  const sofar = {
    seated: [
      { type: 'throw', result: 'dropped' },
      { type: 'throw', result: 'caught' },
    ],
    standing: [
      { type: 'call', team: 0, guess: 'high', face: 6 },
      { type: 'toss', landed: 'far', end: 'dropped' },
    ],
    bembel: [[5], [2], [6], 0, [4], 0].map((each) => (each ? { type: 'roll', dice: each } : { type: 'move', can: 0 })),
  };
  const stored = () => ({
    seated: factsOf(plunk, 'beer-die-seated'),
    standing: factsOf(plunk, 'beer-die-standing'),
    bembel: factsOf(plunk, 'bembel'),
  });
  await expect.poll(stored).toEqual(sofar);

  page = await plunk.restart('kill');
  await expect(card(page, 'Table 1').locator('data')).toHaveText(['1', '0']);
  await expect(card(page, 'Table 1').locator('bdi[aria-current=true]')).toHaveText('Ben');
  await expect(card(page, 'Garden').getByRole('status')).toContainText('1 point for Elif and Finn.');
  await expect(card(page, 'Table 3').locator('bdi[aria-current=true]')).toHaveText('Jo');
  expect(stored()).toEqual(sofar);

  // Each table has its own undo.
  const [again] = await referees(plunk, handsets, { Elif: 'Garden' });
  await again!.tap('Undo');
  await card(page, 'Table 1').click();
  await ready(page);
  await page.keyboard.press('2');
  await expect(result(page)).toContainText('Ann and Ben win!');
  await button(page, 'Free the table').click();
  await expect(card(page, 'Table 1')).toContainText('Free');

  expect(stored()).toEqual({
    ...sofar,
    seated: [...sofar.seated, sofar.seated[0]],
    standing: sofar.standing.slice(0, 1),
  });
  expect(judge(plunk.records('finished')[0]!)).toMatchObject({ winners: [0, 1], score: [2, 0] });
  expect(
    plunk
      .records()
      .flatMap((record) => record.players.map(({ name }) => name))
      .toSorted(),
  ).toEqual(GUESTS.split(', '));
  expect(JSON.parse(profile.read('party.json')).nights[0].tables).toEqual([
    { number: 1 },
    { number: 2, name: 'Garden', match: recordOf(plunk, 'beer-die-standing').meta!.id },
    { number: 3, match: recordOf(plunk, 'bembel').meta!.id },
  ]);
  expect(handsets.errors).toEqual([]);
});
