import { range } from '#shared/lists.ts';
import { LONGEST_NAME } from '#shared/match/names.ts';
import { LONGEST_DIE_NAME } from '#shared/party/names.ts';
import { MOST_TEAMS } from '#shared/party/tournament.ts';
import type { Page } from '@playwright/test';
import { partyNamed } from '../src/main/storage/season-testing.ts';
import { misfits } from './support/fit.ts';
import { expect, test } from './support/index.ts';
import { button, press, ready, TOP } from './support/playing.ts';

const NAMES = range(2 * MOST_TEAMS).map((index) => String(10 + index).padEnd(LONGEST_NAME, 'W'));

async function open(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).first().press('Enter');
}

async function expectToFit(page: Page, title: string) {
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  expect(await misfits(page)).toEqual([]);
}

test('the most guests with the widest names fit on the pages, and Back returns to the button', async ({
  launch,
  profile,
}) => {
  const party = partyNamed('night', NAMES);
  for (const person of party.people.slice(4)) person.dieName = 'M'.repeat(LONGEST_DIE_NAME);
  profile.write('party.json', JSON.stringify(party));
  const plunk = await launch({ settings: TOP });
  await plunk.resize(1280, 720);
  const { page } = plunk;

  await open(page, /^Tonight/, /^People/, NAMES[0]!);
  await expectToFit(page, NAMES[0]!);
  await open(page, 'Back', 'Back', /^Tournament/, 'At a real table');
  await expect(page.getByRole('group', { name: 'Forecast' })).toBeInViewport({ ratio: 1 });
  await open(page, 'Start', 'Start');
  await expectToFit(page, 'Tournament');
  await expect(page.locator('.next-tie').nth(MOST_TEAMS / 2 - 1)).toBeInViewport({ ratio: 1 });
  await open(page, 'Back');
  await expect(button(page, /^Tournament/)).toBeFocused();

  await open(page, /^Tournament/, /^Play/);
  await ready(page);
  await page.keyboard.press('8');
  await press(page, '1');
  await expect(button(page, 'Give a die name')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Die name for')).toBeVisible();
  await expectToFit(page, 'Paused');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Give a die name')).toBeVisible();
  await page.keyboard.press('n');
  await expectToFit(page, 'Die name for');
});
