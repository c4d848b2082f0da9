import { judge, type GameId } from '#shared/games/index.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import type { Page } from '@playwright/test';
import { stopClock } from './support/clock.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { expect, SMALL, test, type Plunk } from './support/index.ts';
import { letPhonesJoin, LOOPBACK } from './support/phones-room.ts';
import { WirePhone } from './support/phones-wire.ts';
import { answer, button, ready, result, TOP } from './support/playing.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dev'];

function settings(game: GameId, count = 4, options = {}) {
  const players = NAMES.slice(0, count).map((name) => ({ name }));
  return { ...TOP, speed: 'normal' as const, setups: { [game]: { game, players, options } } };
}

async function start({ page }: Plunk, game: GameId) {
  await button(page, new RegExp(`^${titleOf(game)}`)).click();
  await button(page, 'At a real table').click();
  await button(page, 'Start').click();
  await ready(page);
}

const actions = (plunk: Plunk) => plunk.records()[0]?.actions ?? [];
const verdict = (plunk: Plunk) => judge(plunk.records()[0]!) as unknown as Record<string, never>;
const scores = (page: Page) => page.locator('.score data, .final-score .score');

/** Types the keys as fast as they will go, and waits until the record has grown by so many entries. */
async function enter(plunk: Plunk, keys: string, entries: number) {
  const before = actions(plunk).length;
  await plunk.page.keyboard.type(keys);
  await expect.poll(() => actions(plunk).length).toBe(before + entries);
}

async function openEntry(page: Page, number: number) {
  await page.keyboard.press('r');
  await page
    .getByRole('list', { name: 'Log' })
    .getByRole('button', { name: new RegExp(`^${number} `) })
    .click();
}

const choose = (page: Page, field: string, value: string) =>
  page.getByRole('group', { name: field, exact: true }).getByRole('button', { name: value }).click();

const save = (page: Page, label = 'Save') => button(page, label).click();

test.use(SMALL);

test('seated: a whole match, with a correction that a later entry does not survive', async ({ launch }) => {
  const plunk = await launch({ settings: settings('beer-die-seated') });
  const { page } = plunk;
  await start(plunk, 'beer-die-seated');
  await enter(plunk, '2134562111', 10);
  expect(actions(plunk).map((action) => (action as { result: string }).result)).toEqual(
    'dropped caught out heinous caught caught dropped caught caught caught'.split(' '),
  );
  await enter(plunk, '813', 2);
  await expect(page.getByRole('status')).toContainText('A safe spit');

  await openEntry(page, 11);
  await choose(page, 'Result', 'Dropped');
  await expect(page.getByRole('group', { name: 'No longer fits' })).toContainText(/12\..*spit/);
  expect(actions(plunk)).toHaveLength(12);
  await save(page, 'Save, and drop 1');
  await expect(scores(page)).toHaveText(['3', '0']);
  expect(verdict(plunk)).toMatchObject({ score: [3, 0], plunks: [0, 0, 0, 0] });

  await enter(plunk, '1', 1);
  await page.keyboard.press('x');
  await choose(page, 'Defender', 'Ben');
  await save(page);
  await expect(page.getByRole('status')).toContainText('Caught by Ben');

  await enter(plunk, '2121212', 7);
  await expect(result(page)).toContainText('Ann and Ben win');
  await expect(scores(page)).toHaveText(['7', '0']);
  expect(verdict(plunk)).toMatchObject({ over: true, score: [7, 0] });
});

test('standing: a whole match by keys and pad, with the table’s own decisions', async ({ launch }) => {
  const plunk = await launch({ settings: settings('beer-die-standing') });
  const { page } = plunk;
  await start(plunk, 'beer-die-standing');
  await enter(plunk, '16', 1);
  await enter(plunk, '728191', 3);
  await expect(scores(page)).toHaveText(['6', '0']);

  // A held key is one press, and a page gives way to a throw.
  await page.keyboard.press('h');
  await expect(page.getByRole('article')).toContainText('ST-8');
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('2');
  await page.keyboard.up('2');
  await expect(scores(page)).toHaveText(['6', '1']);
  const pad = await plugInGamepads(page);
  await answer(page, () => pad.tap('Right'));
  await expect(scores(page)).toHaveText(['7', '1']);
  expect(actions(plunk)).toHaveLength(6);

  await openEntry(page, 2);
  await choose(page, 'Ended', 'Caught');
  await save(page);
  await expect(scores(page)).toHaveText(['5', '1']);

  await page.keyboard.press('r');
  await button(page, 'Substitute').click();
  await page.getByRole('textbox').fill('Eve');
  await save(page);
  await expect(page.getByRole('status')).toContainText('Eve comes on');
  await page.keyboard.press('r');
  await button(page, 'Overrule').click();
  await choose(page, 'Cleo’s team', 'More');
  await save(page);
  await expect(scores(page)).toHaveText(['5', '2']);

  await enter(plunk, '811182', 4);
  await expect(result(page)).toContainText('Eve and Ben win');
  await expect(scores(page)).toHaveText(['11', '2']);
  expect(verdict(plunk)).toMatchObject({ over: true, score: [11, 2] });
  await button(page, 'Log').click();
  await expect(page.getByRole('list', { name: 'Log' })).toContainText(
    /Eve: Sink!.*The table overrules.*Ann: Caught.*Corrected/,
  );
});

test('Bembel: a real die, a correction, and Plunk’s die in place of a lost one', async ({ launch }) => {
  const plunk = await launch({ settings: settings('bembel', 2, { cans: 1 }) });
  const { page } = plunk;
  await start(plunk, 'bembel');
  // Each six is followed by a forced move, which the next press does not wait for.
  await enter(plunk, '516664', 10);
  await openEntry(page, 9);
  await choose(page, 'Face', '5');
  await save(page);
  await expect(page.getByRole('status')).toContainText('Ann moves 5');
  expect(verdict(plunk)).toMatchObject({ sides: [{ cans: [{ at: 17 }] }, {}] });

  await page.keyboard.press('Escape');
  await button(page, 'Instant').click();
  await button(page, 'Log and referee').click();
  await button(page, 'Use Plunk’s dice').click();
  await expect(page.getByRole('group', { name: 'What happened' })).toBeHidden();
  await answer(page, () => page.keyboard.press('Space'));
  expect(actions(plunk)[10]).toMatchObject({ type: 'roll', meta: { plays: [{ type: 'roll' }] } });
});

test('Biscuit: one press a die, a correction, and the end', async ({ launch }) => {
  const plunk = await launch({ settings: settings('biscuit') });
  const { page } = plunk;
  await start(plunk, 'biscuit');
  await enter(plunk, '12254546', 4);
  await expect(page.getByRole('status')).toContainText('Cleo');
  expect(verdict(plunk)).toMatchObject({ biscuit: 1, drinks: [1, 0, 1, 0] });

  await openEntry(page, 4);
  await choose(page, 'One die', '5');
  await save(page);
  await expect(page.getByRole('status')).toContainText('Dev');
  expect(verdict(plunk)).toMatchObject({ drinks: [1, 0, 0, 1] });

  await page.keyboard.press('r');
  await button(page, 'End the game').click();
  await save(page);
  await expect(result(page)).toBeVisible();
  expect(verdict(plunk)).toMatchObject({ over: true, winners: [] });
});

test('Bembel: a referee’s phone offers a forced move, and pressing it stores the move', async ({ launch }) => {
  const plunk = await launch({ settings: settings('bembel', 2), args: [LOOPBACK] });
  const { page } = plunk;
  const phone = await WirePhone.join(await letPhonesJoin(page), 'Eve');
  await button(page, 'Referee').click();
  await button(page, 'Back').click();
  await start(plunk, 'bembel');
  // With time stopped, the move cannot make itself.
  await stopClock(plunk);
  await enter(plunk, '516', 3);
  await phone.tap(/^1 · /);
  await expect.poll(() => actions(plunk).slice(2)).toMatchObject([{ type: 'roll', dice: [6] }, { type: 'move' }]);
  await expect(page.getByRole('alert')).toHaveCount(0);
  phone.close();
});
