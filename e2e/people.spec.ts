import type { Party } from '#shared/party/party.ts';
import type { Page } from '@playwright/test';
import { expect, SMALL, test } from './support/index.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { button, TOP } from './support/playing.ts';

const guest = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function openRoster(page: Page) {
  await button(page, /^Tonight/).click();
  await button(page, /^People/).click();
  return page.getByLabel('Add guests');
}

test.use(SMALL);

test('guests are pasted, typed with a pad, told apart, merged, removed and seated', async ({ launch, profile }) => {
  const { page } = await launch({ settings: TOP });
  const field = await openRoster(page);
  await field.evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '1. Ann\n\n2. 李明 ; Cleo\nann ');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await field.press('Enter');
  await button(page, 'Another ann').click();
  await expect(page.getByText('4 here tonight')).toBeVisible();
  await expect(field).toBeFocused();

  const pad = await plugInGamepads(page);
  for (const press of ['A', 'A', 'Right', 'A', 'A', 'X'] as const) await pad.tap(press);
  await expect(field).toHaveValue('As');
  await pad.tap('Start');
  await expect(field).toBeFocused();
  await guest(page, 'As').getByRole('button', { name: 'Went home' }).click();

  await button(page, 'ann (2)').click();
  await button(page, 'Merge into').click();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await button(page, 'Cleo').click();
  await button(page, 'Remove').click();
  await page.getByRole('dialog', { name: 'Remove Cleo' }).getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('2 here tonight')).toBeVisible();

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, /^Bembel/).click();
  await guest(page, 'Seat 2').getByRole('button', { name: 'Pick a guest' }).click();
  await button(page, '李明').click();
  await page.getByLabel('Name').first().fill('ANN');
  await button(page, 'Start').click();
  await expect(page.getByRole('main')).toBeVisible();
  const { people } = JSON.parse(profile.read('party.json')) as Party;
  const [record] = profile.records();
  expect(people.map(({ name, merged }) => [name, merged.length])).toEqual([
    ['Ann', 1],
    ['李明', 0],
    ['As', 0],
  ]);
  expect(record?.players).toEqual(people.slice(0, 2).map(({ id, name }) => ({ name, meta: { person: id } })));
});
