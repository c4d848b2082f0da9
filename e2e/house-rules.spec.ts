import type { Page } from '@playwright/test';
import { expect, SMALL, test } from './support/index.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { button, press, ready, TOP } from './support/playing.ts';

const field = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const exactly = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test.use(SMALL);

test('house rules reach the match and its rules, and outlast their preset', async ({ launch }) => {
  const game = 'beer-die-seated';
  const plunk = await launch({ settings: TOP });
  const { page } = plunk;
  await button(page, /^Seated/).click();
  await button(page, 'House rules').click();
  await expect(page.getByRole('dialog')).not.toContainText(/five|seven/i);
  await field(page, 'Plunk').getByLabel('More').click();
  await field(page, 'Sips in a cup').getByLabel('Fewer').click();
  await page.getByRole('textbox', { name: 'Banned words' }).pressSequentially('Beer;, CUP ');
  await exactly(page, 'Save').click();
  await button(page, 'Play by the book').click();
  await expect(page.getByRole('textbox', { name: 'Banned words' })).toHaveValue('');
  await button(page, 'Our rules 1').click();
  await expect(page.getByRole('textbox', { name: 'Banned words' })).toHaveValue('beer, cup');

  const options = { points: { plunk: 1 }, sipsInCup: 4, bannedWords: ['five', 'seven', 'beer', 'cup'] };
  const presets = () => JSON.parse(plunk.profile.read('settings.json')).presets?.[game];
  await expect.poll(presets).toEqual([{ name: 'Our rules 1', options }]);
  await button(page, 'Delete').click();
  await page
    .getByRole('dialog', { name: /^Delete/ })
    .getByRole('button', { name: 'Delete' })
    .click();
  await expect.poll(presets).toEqual([]);

  await button(page, 'Back').click();
  await exactly(page, 'Start').click();
  await ready(page);
  await expect(page.getByRole('region', { name: 'Team 1' })).toContainText('4 sips left');
  await press(page, '1');
  expect(plunk.records()[0]?.options).toEqual(options);
  await page.keyboard.press('h');
  await expect(page.getByRole('article')).toContainText(/SE-12.*“beer” or “cup”/);
});

test('a pad saves, replaces and deletes a preset', async ({ launch }) => {
  const plunk = await launch({ settings: TOP });
  const { page } = plunk;
  await button(page, /^Standing/).click();
  await button(page, 'House rules').click();
  const pad = await plugInGamepads(page);
  const tap = async (...names: Parameters<typeof pad.tap>[0][]) => {
    for (const name of names) await pad.tap(name);
  };
  const presets = () => JSON.parse(plunk.profile.read('settings.json')).presets?.['beer-die-standing'];

  await tap('Right', 'A', 'Right', 'Right', 'Right', 'Right', 'A');
  await expect.poll(presets).toEqual([{ name: 'Our rules 1', options: { points: { plain: 2 } } }]);
  await tap('Left', 'Left', 'Right', 'A', 'Right', 'Right', 'Right', 'Right', 'Down', 'Left', 'A');
  await expect.poll(presets).toEqual([{ name: 'Our rules 1', options: { points: { plain: 3 } } }]);
  // A double press only asks and cancels.
  await tap('Right', 'A', 'A');
  expect(presets()).toHaveLength(1);
  await tap('A', 'Right', 'A');
  await expect.poll(presets).toEqual([]);
  await expect(exactly(page, 'Save')).toBeFocused();
});

test('the rules are searched by typing, or with a pad', async ({ launch }) => {
  const { page } = await launch({ settings: TOP });
  await button(page, 'How to play').click();
  const search = page.getByLabel('Search the rules');
  await search.pressSequentially('Héinous');
  await expect(page.getByRole('article')).toContainText('SE-4');
  await search.pressSequentially(' giraffe');
  await expect(page.getByRole('article')).toContainText('No rule found');

  const pad = await plugInGamepads(page);
  for (const name of ['Right', 'Right', 'Right', 'A'] as const) await pad.tap(name);
  await expect(search).toHaveValue('Trap');
  await expect(page.getByRole('article')).toContainText('SE-11');
});

test('a real table offers picks, and a guide to laying it out', async ({ launch }) => {
  const { page } = await launch({ settings: TOP });
  await button(page, /^Standing/).click();
  await expect(field(page, 'Height')).toBeVisible();
  await expect(field(page, 'Picks')).toBeHidden();
  await button(page, 'At a real table').click();
  await expect(field(page, 'Picks')).toBeInViewport({ ratio: 1 });
  await expect(field(page, 'Tackles')).toBeInViewport({ ratio: 1 });
  await button(page, 'What you need').click();
  await expect(page.getByRole('img', { name: /table from above/ })).toContainText('A forearm in');
});
