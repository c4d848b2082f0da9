import { mkdirSync, rmSync } from 'node:fs';
import type { Party } from '#shared/party/party.ts';
import type { Page } from '@playwright/test';
import { realSetup } from './support/crash-kills.ts';
import { expect, SMALL, test } from './support/index.ts';
import { button, hostView, press, ready, startGame, TOP } from './support/playing.ts';

const GAME = 'beer-die-seated';
const settings = { ...TOP, setups: { [GAME]: realSetup(GAME) } };

async function enterThrows(page: Page, count: number): Promise<void> {
  for (let entered = 0; entered < count; entered++) await press(page, '2');
}

const notice = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });

test.use(SMALL);

test('after a kill, the match and the settings are as they were', async ({ launch }) => {
  const plunk = await launch({ settings });
  await plunk.page.evaluate(() => window.plunk.ask('changeSettings', { speed: 'brisk' }));
  await startGame(plunk.page, GAME);
  await enterThrows(plunk.page, 3);
  const { id, state, turn } = (await hostView(plunk.page)).match!;

  const page = await plunk.restart('kill');
  expect(await page.evaluate(() => window.plunk.ask('unfinished'))).toMatchObject([{ id }]);
  await button(page, /^Continue/).click();
  await ready(page);
  expect(await hostView(page)).toMatchObject({
    settings: { speed: 'brisk' },
    match: { id, state, turn, canUndo: true },
  });
});

test('a match has a file from its start, and loses it if it is left with nothing played', async ({
  launch,
  profile,
}) => {
  const { page } = await launch({ settings });
  const tables = () => (JSON.parse(profile.read('party.json')) as Party).nights.at(-1)?.tables;
  await startGame(page, GAME);
  const [record] = profile.records();
  expect(record?.actions).toEqual([]);
  expect(tables()).toMatchObject([{ match: record?.meta?.id }]);

  await page.keyboard.press('Escape');
  await button(page, 'Save and leave').click();
  await expect(button(page, 'Quit')).toBeVisible();
  expect(profile.records()).toEqual([]);
  expect(tables()?.[0]?.match).toBeUndefined();
});

test('the app opens over damaged files, says so, and keeps them', async ({ launch, profile }) => {
  profile.write('settings.json', '{"speed": "top"}\0\0');
  profile.write('settings-last-good.json', '{"speed": "brisk"}');
  profile.write('matches/unfinished/short.json', '{"format": 1, "ga');
  const { page } = await launch();

  await expect(notice(page, 'The settings were damaged')).toBeVisible();
  await expect(notice(page, 'A saved match was damaged')).toBeVisible();
  expect(profile.read('damaged/settings.1.json')).toBe('{"speed": "top"}\0\0');
  expect(profile.read('damaged/short.1.json')).toBe('{"format": 1, "ga');
  expect(await hostView(page)).toMatchObject({ settings: { speed: 'brisk' } });
});

test('play goes on while saves fail, and nothing is lost once they work', async ({ launch, profile }) => {
  const plunk = await launch({ settings });
  const { page } = plunk;
  const savedActions = () => plunk.records().map(({ actions }) => actions.length);
  await startGame(page, GAME);
  await enterThrows(page, 2);
  // Unlike a permission, this stops root too.
  const obstacle = profile.path(`${profile.files('matches/unfinished')[0]}.tmp`);

  mkdirSync(obstacle);
  await enterThrows(page, 3);
  await expect(notice(page, 'could not be saved')).toBeVisible();
  expect(savedActions()).toEqual([2]);

  rmSync(obstacle, { recursive: true });
  await expect(notice(page, 'saved again')).toBeVisible();
  expect(savedActions()).toEqual([5]);

  mkdirSync(obstacle);
  await enterThrows(page, 1);
  rmSync(obstacle, { recursive: true });
  await plunk.stop('quit');
  expect(savedActions()).toEqual([6]);
});

test('a demo plays by itself and saves nothing', async ({ launch, profile }) => {
  const plunk = await launch({ settings: { speed: 'top' }, args: ['--demo', 'bembel'] });
  const stored = profile.read('settings.json');
  await expect.poll(async () => (await hostView(plunk.page)).match?.step ?? 0).toBeGreaterThan(2);
  await plunk.page.evaluate(() => window.plunk.ask('changeSettings', { sound: false }));

  await plunk.stop();
  expect([plunk.records(), profile.files('.'), profile.read('settings.json')]).toEqual([[], ['settings.json'], stored]);
});
