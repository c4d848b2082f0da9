import { POWER_MARKS } from '#shared/games/beer-die/rally/aim.ts';
import { judge } from '#shared/games/index.ts';
import type { Page } from '@playwright/test';
import { isMatch } from 'es-toolkit/compat';
import { playOn, toss } from './support/beer-die.ts';
import { stopClock } from './support/clock.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { expect, SMALL, test } from './support/index.ts';
import { button, ready, result, TOP } from './support/playing.ts';

const TITLES = { 'beer-die-seated': /^Seated/, 'beer-die-standing': /^Standing/ } as const;
type BeerDie = keyof typeof TITLES;

const bot = (name: string) => ({ name, meta: { bot: 'medium' } });
const ANN_AND_BOTS = [{ name: 'Ann', meta: { aid: true } }, bot('Hops'), bot('Barley'), bot('Malt')];
const FOUR_PEOPLE = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));

const settings = (game: BeerDie, players: { name: string }[], options = {}) => ({
  ...TOP,
  setups: { [game]: { game, players, options } },
});

const own = (facts: Record<string, unknown>) => expect.arrayContaining([expect.objectContaining(facts)]);

const turn = (page: Page) => page.getByRole('group', { name: 'Turn' });

async function start(page: Page, game: BeerDie, how = 'Start') {
  await button(page, TITLES[game]).click();
  await button(page, how).click();
}

test.use(SMALL);

for (const game of Object.keys(TITLES) as BeerDie[]) {
  test(`${game}: a person tosses and catches through a whole match`, { tag: '@long' }, async ({ launch }) => {
    const plunk = await launch({
      settings: settings(game, ANN_AND_BOTS, { target: game === 'beer-die-seated' ? 3 : 6 }),
    });
    const { page } = plunk;
    await start(page, game);
    await ready(page);
    const clock = await stopClock(plunk);
    while (!(await result(page).isVisible())) await playOn(page, clock);

    const record = plunk.records('finished')[0]!;
    expect(record.actions).toEqual(own({ by: 0 }));
    expect(record.actions).toEqual(own({ defender: 0, [game === 'beer-die-seated' ? 'result' : 'end']: 'caught' }));
    const { score, winners } = judge(record) as unknown as { score: number[]; winners: number[] };
    await expect(result(page).getByRole('heading')).toContainText(record.players[winners[0]!]!.name);
    await expect(result(page).locator('.score')).toHaveText(score.map(String));
  });
}

test('a person tosses and catches', async ({ launch }) => {
  const plunk = await launch({ settings: settings('beer-die-standing', ANN_AND_BOTS) });
  const { page } = plunk;
  await start(page, 'beer-die-standing');
  await ready(page);
  const clock = await stopClock(plunk);
  const isStored = (facts: object) => plunk.records()[0]!.actions.some((action) => isMatch(action as object, facts));
  while (!isStored({ by: 0 }) || !isStored({ defender: 0, end: 'caught' })) await playOn(page, clock);
  expect(judge(plunk.records()[0]!)).toMatchObject({ over: false });
});

test('a flat throw is a whip, comes back the same after an undo, and can be replayed', async ({ launch }) => {
  const plunk = await launch({ settings: settings('beer-die-seated', FOUR_PEOPLE) });
  const { page } = plunk;
  await start(page, 'beer-die-seated');
  for (const [index, key] of ['e', 'g', 'o', 'Enter'].entries()) {
    await expect(page.getByRole('heading', { level: 1 })).toContainText(FOUR_PEOPLE[index]!.name);
    await page.keyboard.press(key);
  }
  await expect(turn(page)).toContainText('WASD');
  const clock = await stopClock(plunk);
  const settle = async () => {
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
    while ((await page.getByRole('main').getAttribute('aria-busy')) === 'true') await clock.advance(500);
  };

  await page.keyboard.press('o');
  await expect(turn(page)).toContainText('Hold');
  for (let lower = 0; lower < 20; lower++) await page.keyboard.press('s');
  await toss(page, clock, 'e', POWER_MARKS.end - 0.03);
  await settle();
  await expect(page.getByRole('status')).toContainText(/Whip: too flat.*Ann and Ben take a mark.*No point/);
  const { actions } = plunk.records()[0]!;

  await page.keyboard.press('z');
  await expect(turn(page)).toContainText('The same toss again');
  await page.keyboard.press('e');
  await settle();
  expect(plunk.records()[0]!.actions).toEqual(actions);

  await page.keyboard.press('r');
  await expect(page.getByRole('heading', { name: 'Replay' })).toBeVisible();
  await settle();

  await page.keyboard.press('9');
  await expect(page.getByRole('status')).toContainText('Cleo and Dev take a penalty');
  await page.keyboard.press('z');
  await expect(page.getByRole('status')).toContainText('Whip');
  await page.keyboard.press('2');
  await expect(page.getByRole('status')).toContainText('Ann and Ben take 2 marks');
  expect(await page.getByRole('main').innerText()).not.toMatch(/five|seven/i);
});

test('a pad that is unplugged and returns under another number keeps its seat', async ({ launch }) => {
  const players = [FOUR_PEOPLE[0]!, bot('Hops'), FOUR_PEOPLE[2]!, bot('Malt')];
  const { page } = await launch({ settings: settings('beer-die-seated', players) });
  const pads = await plugInGamepads(page, 3);
  await pads.plug(2, false);
  await start(page, 'beer-die-seated');
  await expect(page.getByRole('dialog', { name: 'Take your seats' })).toBeVisible();
  await pads.tap('A', 1);
  await pads.tap('A', 0);
  await expect(turn(page)).toContainText('Pad 2');

  await pads.tap('A', 0);
  await expect(turn(page)).toContainText('Hold');
  await pads.plug(1, false);
  await pads.plug(2, true);
  await pads.tap('Left', 2);
  await expect(turn(page)).toContainText('Pad 3');
});

test('the practice table takes the mouse, gives advice, and saves nothing', async ({ launch }) => {
  const plunk = await launch({ settings: { ...TOP, speed: 'normal' } });
  const { page } = plunk;
  await start(page, 'beer-die-seated', 'Practice table');
  await expect(page.getByRole('status')).toContainText('No score');
  await expect(page.locator('canvas')).toHaveJSProperty('clientHeight', 486);
  const clock = await stopClock(plunk);
  await page.mouse.move(432, 180);
  await page.mouse.down();
  await clock.advance(300);
  await page.mouse.up();
  await expect(async () => {
    await clock.advance(400);
    expect(await page.getByRole('main').innerText()).toContain('Hold a little longer');
  }).toPass({ intervals: [20], timeout: 30_000 });
  expect(plunk.records()).toEqual([]);
});
