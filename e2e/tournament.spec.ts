import type { Page } from '@playwright/test';
import { expect, SMALL, test } from './support/index.ts';
import { button, ready, result, TOP } from './support/playing.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hal'];

const party = () => ({
  people: NAMES.map((name, index) => ({ id: name, name, colour: index, emblem: index })),
  nights: [{ id: 'night', startedAt: Date.now(), presence: Object.fromEntries(NAMES.map((name) => [name, 'here'])) }],
});

const game = 'beer-die-seated' as const;
const players = NAMES.slice(0, 4).map((name) => ({ name }));
const settings = {
  ...TOP,
  setups: { [game]: { game, players, options: { target: 1, margin: 1 }, meta: { real: true } } },
};

/** On the keypad, 1 is caught and 2 is dropped, which wins for the thrower. */
async function win(page: Page, keys = '2') {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await ready(page);
  await page.keyboard.type(keys);
  await expect(result(page)).toBeVisible();
}

async function pressFocused(page: Page, name: string) {
  await expect(button(page, name)).toBeFocused();
  await page.keyboard.press('Enter');
}

test.use(SMALL);

test('a knock-out goes from result to result by one press, through an undo and a withdrawal', async ({
  launch,
  profile,
}) => {
  profile.write('party.json', JSON.stringify(party()));
  const plunk = await launch({ settings });
  const { page } = plunk;
  await button(page, /^Tonight/).click();
  await button(page, /^Tournament/).click();
  await pressFocused(page, 'Start');
  await page.getByRole('group', { name: 'Ann & Ben' }).getByRole('button', { name: 'Ben' }).click();
  await button(page, 'Start').click();
  await pressFocused(page, 'Play: Ann & Ben vs Gus & Hal');
  await win(page, '112');
  await expect(button(page, 'Play: Cleo & Dev vs Eve & Finn')).toBeFocused();

  await result(page).getByRole('button', { name: 'Undo' }).click();
  await expect(result(page)).toBeHidden();
  await page.keyboard.press('Escape');
  await button(page, 'Save and leave').click();
  await button(page, /^Tonight/).click();
  await button(page, /^Tournament/).click();
  await button(page, 'Withdraw').click();
  await page.getByRole('group', { name: 'Cleo & Dev' }).getByRole('button').click();
  await button(page, 'Back').click();
  await pressFocused(page, 'Play on: Ann & Ben vs Gus & Hal');
  await win(page);
  await pressFocused(page, 'Play: Ann & Ben vs Eve & Finn');
  await win(page);
  await pressFocused(page, 'Crown the champions');

  await expect(page.getByRole('region', { name: 'Champions' })).toContainText('AnnBenChampions, with 2 wins');
  await expect.poll(() => plunk.records().map(({ options }) => options?.starter)).toEqual([1, 1]);
});
