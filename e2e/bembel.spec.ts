import { randomUUID } from 'node:crypto';
import type { MatchRecord } from '#shared/engine/record.ts';
import { gameOf, judge } from '#shared/games/index.ts';
import { MatchHost } from '#shared/match/host.ts';
import { botSetup } from '#shared/match/seats.ts';
import type { Page } from '@playwright/test';
import { stopClock } from './support/clock.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { expect, SMALL, test } from './support/index.ts';
import { answer, button, hostView, press, ready, result, TOP } from './support/playing.ts';

const screenText = (page: Page) => page.getByRole('main').innerText();

async function quickStart(page: Page) {
  await expect(button(page, /^Bembel/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.press('Enter');
  await ready(page);
}

test.use(SMALL);

test('a whole match, with an undo and a restart on the way', { tag: '@long' }, async ({ launch }) => {
  const plunk = await launch({ settings: TOP });
  let { page } = plunk;
  await button(page, /^Bembel/).click();
  for (const [seat, name] of ['Ann', 'Ben'].entries()) await page.getByLabel('Name').nth(seat).fill(name);
  const ben = page.getByRole('group', { name: 'Seat 2' });
  await ben.getByRole('button', { name: 'Person' }).click();
  const fewerCans = page.getByRole('group', { name: 'Cans' }).getByRole('button', { name: 'Fewer' });
  await fewerCans.click();
  await fewerCans.click();
  await button(page, 'Start').click();

  for (let presses = 0; presses < 12; presses++) await press(page, 'Space');
  const actions = () => plunk.records()[0]!.actions;
  const played = actions();
  await press(page, 'z');
  expect(actions().length).toBeLessThan(played.length);
  await press(page, 'Space');
  expect(actions()).toEqual(played);

  const position = await screenText(page);
  page = await plunk.restart('kill');
  await expect(button(page, /Continue.*Ann and Ben/)).toBeFocused();
  await page.keyboard.press('Enter');
  await ready(page);
  expect(await screenText(page)).toBe(position);

  let choices = 0;
  while (!(await result(page).isVisible())) {
    const choosing = await page.getByText('Pick a can').isVisible();
    if (choosing) choices++;
    await press(page, choosing ? '2' : 'Space');
  }
  expect(choices).toBeGreaterThan(0);

  const verdict = judge(plunk.records('finished')[0]!) as unknown as {
    over: boolean;
    winners: number[];
    sides: { saved: number }[];
  };
  expect(verdict.over).toBe(true);
  await expect(result(page).getByRole('heading')).toContainText(
    verdict.winners.map((player) => ['Ann', 'Ben'][player]).join(' and '),
  );
  for (const [side, name] of ['Ann', 'Ben'].entries()) {
    await expect(result(page).getByRole('listitem').filter({ hasText: name })).toContainText(
      `${verdict.sides[side]!.saved} ml`,
    );
  }

  await press(page, 'z');
  await expect(result(page)).toBeHidden();
  await press(page, 'y');
  await button(page, 'Rematch').click();
  await expect(page.getByRole('status')).toContainText('Who starts?');

  await page.keyboard.press('Escape');
  await button(page, 'Save and leave').click();
  await button(page, /^Bembel/).click();
  await expect(page.getByLabel('Name').first()).toHaveValue('Ann');
  await expect(button(page, 'Easy bot')).toBeVisible();
});

test('the first throw takes three presses, and a press during a roll only skips it', async ({ launch }) => {
  const plunk = await launch({ settings: { ...TOP, speed: 'relaxed' } });
  const { page } = plunk;
  await quickStart(page);
  // The clock stands still, so the roll cannot end by itself.
  await stopClock(plunk);
  await page.keyboard.press('Space');
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
  await expect(page.getByRole('status')).toContainText('Who starts?');

  await page.keyboard.press('Space');
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  const { actions } = plunk.records()[0]!;
  expect(actions).toHaveLength(1);
  const [face] = (actions[0] as { dice: number[] }).dice;
  await expect(page.getByRole('status')).toContainText(`Player 1 rolls ${face}`);
});

test('a mouse flick throws the die, and a call leads to its rule', async ({ launch }) => {
  const plunk = await launch({ settings: TOP });
  const { page } = plunk;
  await quickStart(page);
  await expect(page.locator('canvas')).toHaveJSProperty('clientHeight', 486);
  await answer(page, async () => {
    await page.mouse.move(375, 290);
    await page.mouse.down();
    await page.mouse.move(475, 190);
    await page.mouse.up();
  });
  expect(plunk.records()[0]!.actions[0]).toMatchObject({
    meta: { plays: [{ flick: { heading: expect.closeTo(Math.PI / 4) } }] },
  });

  await button(page, 'Why?').click();
  await expect(page.getByRole('article')).toContainText('BE-1');
});

test('a D-pad and two buttons are enough', async ({ launch }) => {
  const plunk = await launch({ settings: TOP });
  const { page } = plunk;
  await expect(button(page, /^Bembel/)).toBeFocused();
  const pad = await plugInGamepads(page);
  await pad.tap('A');
  await expect(button(page, 'Start')).toBeFocused();
  await pad.tap('Up');
  await pad.tap('Up');
  await pad.tap('A');
  await expect(button(page, 'Easy bot')).toBeFocused();
  await pad.tap('Down');
  await pad.tap('Down');
  await pad.tap('A');

  await answer(page, () => pad.tap('A'));
  expect(plunk.records()[0]!.actions.length).toBeGreaterThan(1);
  await pad.tap('B');
  await expect(button(page, 'Carry on')).toBeFocused();
  await pad.tap('Down');
  await expect(button(page, 'Undo')).toBeFocused();
  await pad.tap('A');
  await expect(page.getByRole('status')).toContainText('Who starts?');
});

test('a number picks a can, and the keys undo and redo the move', async ({ launch }) => {
  const plunk = await launch({ settings: TOP });
  const { page } = plunk;
  await quickStart(page);
  const choosing = page.getByText('Pick a can');
  while (!(await choosing.isVisible())) await press(page, 'Space');
  const actions = () => plunk.records()[0]!.actions;
  const { length } = actions();
  await press(page, '2');
  const played = actions();
  expect(played[length]).toMatchObject({ type: 'move' });
  await press(page, 'z');
  await expect(choosing).toBeVisible();
  expect(actions()).toHaveLength(length);
  await press(page, 'y');
  expect(actions()).toEqual(played);
});

/** Two bots' match that is one move from a tie. */
function nearlyTied(): MatchRecord {
  const setup = { ...botSetup('bembel'), players: botSetup('bembel').players.slice(0, 2), options: { cans: 1 } };
  for (let seed = 0; ; seed++) {
    const host = MatchHost.start(gameOf(setup), setup, { id: randomUUID(), seed: String(seed) }) as MatchHost;
    while (host.send({ type: 'proceed', step: host.view.step }) === true);
    if (host.view.outcome?.winners.length === 2) return { ...host.record, actions: host.record.actions.slice(0, -1) };
  }
}

test('a tie can be rolled off, and a rematch follows', async ({ launch, profile }) => {
  const record = nearlyTied();
  profile.write(`matches/unfinished/${record.meta!.id as string}.json`, JSON.stringify(record));
  const { page } = await launch({ settings: TOP });
  await button(page, /Continue/).click();
  await expect(result(page)).toContainText('Hops and Barley share the win');
  await answer(page, () => button(page, 'Roll off for it').click());
  await expect(result(page).getByRole('heading')).toHaveText(/^(Hops|Barley) wins!$/);
  const [won] = profile.records('finished');
  expect(judge(won!)).toMatchObject({ over: true, winners: [expect.any(Number)] });

  await button(page, 'Rematch').click();
  await expect.poll(() => profile.records().map(({ players }) => players)).toEqual([won!.players, won!.players]);
});

test('the demo plays match after match', async ({ launch }) => {
  const { page } = await launch({ args: ['--demo', 'bembel'], settings: TOP });
  await page.getByRole('main').waitFor();
  const shown = async () => (await hostView(page)).match;
  const first = await shown();
  await expect.poll(async () => (await shown())?.id, { timeout: 100_000, intervals: [250] }).not.toBe(first?.id);
  expect((await shown())?.setup).toMatchObject({ game: 'bembel', players: first?.setup.players, meta: { demo: true } });
});
