import { mkdirSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { MatchView } from '#shared/match/messages.ts';
import { botSetup } from '#shared/match/seats.ts';
import { expect, test } from './support/index.ts';

const start = (page: Page) =>
  page.evaluate((setup) => window.plunk.start(setup), botSetup('bembel')) as Promise<MatchView>;

async function advance(page: Page, from: MatchView, steps: number): Promise<MatchView> {
  let view = from;
  while (view.step < from.step + steps)
    view = (await page.evaluate((step) => window.plunk.send({ type: 'proceed', step }), view.step)) as MatchView;
  return view;
}

const notice = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });

test('after a kill, the match and the settings are as they were', async ({ launch }) => {
  const plunk = await launch();
  await plunk.page.evaluate(async () => {
    const { settings } = await window.plunk.launch();
    await window.plunk.saveSettings({ ...settings, speed: 'brisk' });
  });
  const { id, state, turn } = await advance(plunk.page, await start(plunk.page), 12);

  const page = await plunk.restart('kill');
  expect(await page.evaluate(() => window.plunk.launch())).toMatchObject({ settings: { speed: 'brisk' } });
  expect(await page.evaluate(() => window.plunk.unfinished())).toMatchObject([{ id }]);
  expect(await page.evaluate((saved) => window.plunk.resume(saved), id)).toMatchObject({ state, turn, canUndo: true });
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
  expect(await page.evaluate(() => window.plunk.launch())).toMatchObject({ settings: { speed: 'brisk' } });
});

test('play goes on while saves fail, and nothing is lost once they work', async ({ launch, profile }) => {
  const plunk = await launch();
  const { page } = plunk;
  const savedActions = () => plunk.records().map(({ actions }) => actions.length);
  let view = await advance(page, await start(page), 2);
  // Unlike a permission, this stops root too.
  const obstacle = profile.path(`matches/unfinished/${view.id}.json.tmp`);

  mkdirSync(obstacle);
  view = await advance(page, view, 3);
  await expect(notice(page, 'could not be saved')).toBeVisible();
  expect(savedActions()).toEqual([2]);

  rmSync(obstacle, { recursive: true });
  await expect(notice(page, 'saved again')).toBeVisible();
  expect(savedActions()).toEqual([5]);

  mkdirSync(obstacle);
  await advance(page, view, 1);
  rmSync(obstacle, { recursive: true });
  await plunk.stop('quit');
  expect(savedActions()).toEqual([6]);
});

test('a demo plays by itself and saves nothing', async ({ launch, profile }) => {
  const plunk = await launch({ settings: { speed: 'top' }, args: ['--demo', 'bembel'] });
  const stored = profile.read('settings.json');
  // A stale intent changes nothing, and is answered with the view.
  const view = () => plunk.page.evaluate(() => window.plunk.send({ type: 'proceed', step: -1 }));
  await expect.poll(async () => ((await view()) as Partial<MatchView>).step ?? 0).toBeGreaterThan(2);
  await plunk.page.evaluate(async () => {
    const { settings } = await window.plunk.launch();
    await window.plunk.saveSettings({ ...settings, sound: false });
  });

  await plunk.stop();
  expect([plunk.records(), profile.files('.'), profile.read('settings.json')]).toEqual([[], ['settings.json'], stored]);
});
