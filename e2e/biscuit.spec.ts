import { randomUUID } from 'node:crypto';
import { FORMAT } from '#shared/engine/record.ts';
import type { BiscuitAction, Dice } from '#shared/games/biscuit/types.ts';
import { gameOf, judge } from '#shared/games/index.ts';
import { MatchHost } from '#shared/match/host.ts';
import type { Seat } from '#shared/match/seats.ts';
import type { Page } from '@playwright/test';
import { stopClock } from './support/clock.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { expect, SMALL, test as base, type Plunk } from './support/index.ts';
import { answer, button, press, ready, result, TOP } from './support/playing.ts';

const PEOPLE = ['Ann', 'Ben', 'Cleo'].map((name) => ({ name }));
const roll = (...dice: Dice): BiscuitAction => ({ type: 'roll', dice });
/** Ann is the Biscuit, and has the dice. */
const BEGUN = [roll(2, 5)];
/** No race takes longer. */
const RACE_MS = 4000;

/** A seed whose first throws are these, in either order. */
function seedFor(wanted: Dice[]): string {
  for (let tried = 0; ; tried++) {
    const seed = String(tried);
    const setup = { game: 'biscuit', players: PEOPLE };
    const host = MatchHost.start(gameOf(setup), setup, { id: 'search', seed }) as MatchHost;
    const throws = (dice: Dice) => {
      host.send({ type: 'play', step: host.view.step, play: { type: 'roll' } });
      const last = host.record.actions.at(-1) as { dice: Dice };
      return [last.dice.join(), last.dice.toReversed().join()].includes(dice.join());
    };
    if (wanted.every(throws)) return seed;
  }
}

interface Table {
  players?: Seat[];
  actions?: BiscuitAction[];
  /** What the next throws will show. */
  next?: Dice[];
  speed?: 'top' | 'relaxed';
}

const test = base.extend<{ sitDown: (table: Table) => Promise<Plunk> }>({
  sitDown: async ({ launch, profile }, provide) => {
    await provide(async ({ players = PEOPLE, actions = BEGUN, next = [], speed = 'top' }) => {
      const meta = { id: randomUUID(), seed: seedFor(next) };
      const record = { format: FORMAT, game: 'biscuit', players, actions, meta };
      profile.write(`matches/unfinished/${meta.id}.json`, JSON.stringify(record));
      const plunk = await launch({ settings: { ...TOP, speed } });
      await button(plunk.page, /Continue/).click();
      await ready(plunk.page);
      return plunk;
    });
  },
});

const call = (page: Page) => page.getByRole('status');
const turn = (page: Page) => page.getByRole('group', { name: 'Turn' });
const plates = (page: Page) => page.getByRole('list', { name: 'Circle' }).getByRole('listitem');
const plate = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const theBiscuit = (page: Page) => plates(page).filter({ has: page.getByRole('img', { name: 'The Biscuit' }) });
const pick = (page: Page, name: string) => plate(page, name).getByRole('button').click();
const lastAction = (plunk: Plunk) => plunk.records()[0]!.actions.at(-1);
const lasts = (plunk: Plunk) => (plunk.records()[0]!.actions as BiscuitAction[]).filter((each) => each.type === 'last');

/** The drinks on each name plate, in seating order. */
const drinksShown = (page: Page) =>
  plates(page).evaluateAll((all) => all.map((each) => Number(each.querySelector('.drinks')?.textContent ?? 0)));

/** Plays the roller's decisions by keys, checks their moment on screen, and names it. */
async function dealWith(page: Page, [a, b]: Dice, roller: number, drinks: number[]): Promise<string> {
  const [left, right] = [(roller + 1) % 3, (roller + 2) % 3];
  const plain = async (moment: string, ...drinkers: number[]) => {
    expect(await drinksShown(page)).toEqual(drinks.map((each, player) => each + Number(drinkers.includes(player))));
    return moment;
  };
  const [first, second] = [0, 1, 2].filter((player) => player !== roller) as [number, number];
  if (a === 1 && b === 1) return plain('snake eyes', 0, 1, 2);
  if (a === b || a + b === 3 || a + b === 7) expect(await drinksShown(page)).toEqual(drinks);
  if (a === 6 && b === 6) {
    await page.getByLabel('Your rule').pressSequentially('No zzz, 7 days');
    await press(page, 'Enter');
    await expect(page.getByRole('list', { name: 'Invented rules' })).toContainText('No zzz, 7 days');
    return 'invent';
  }
  if (a === b) {
    for (let given = 1; given < a; given++) await page.keyboard.press('Space');
    await page.keyboard.press('ArrowLeft');
    await press(page, 'Space');
    expect(await drinksShown(page)).toEqual([0, 0, 0].with(first, a - 1).with(second, 1));
    return 'give';
  }
  if (a + b === 3) {
    await press(page, 'Space');
    const totals: number[] = [];
    for (const player of [first, roller]) {
      await expect(turn(page)).toContainText(PEOPLE[player]!.name);
      await press(page, 'Space');
      const [c, d] = await diceShown(page);
      totals.push(c + d);
    }
    const gap = totals[0]! - totals[1]!;
    await expect(page.getByRole('region', { name: 'Duel' }).locator('b')).toHaveText(totals.map(String));
    expect(await drinksShown(page)).toEqual([0, 0, 0].with(gap < 0 ? first : roller, Math.abs(gap)));
    return gap === 0 ? 'nothing' : 'duel';
  }
  if (a + b === 7) {
    await expect(turn(page)).toContainText('Who was last?');
    await answer(page, () => pick(page, 'Cleo'));
    await expect(theBiscuit(page)).toContainText('Cleo');
    expect(await drinksShown(page)).toEqual([0, 0, 1]);
    return 'thumbs';
  }
  if (a + b === 10) return plain('ten', roller);
  if (a + b !== 9 && a + b !== 11) return plain('nothing');
  const hand = a + b === 9 ? 'right' : 'left';
  await expect(page.getByRole('img', { name: `To the ${hand}` })).toBeVisible();
  return plain(hand, hand === 'left' ? left : right);
}

const diceShown = (page: Page) =>
  call(page)
    .getByRole('img')
    .evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel?.at(-1))) as Dice);

test.use(SMALL);

test('BI-1 to BI-9 a game from its set-up to its recap meets every roll', async ({ launch }) => {
  test.slow();
  const plunk = await launch({ settings: TOP, seed: 3 });
  const { page } = plunk;
  await button(page, /^Biscuit/).click();
  await button(page, 'Fewer').click();
  for (const [seat, { name }] of PEOPLE.entries()) await page.getByLabel('Name').nth(seat).fill(name);
  await button(page, 'Start').click();

  let roller = -1;
  do {
    roller = (roller + 1) % 3;
    await press(page, 'Space');
    expect(await drinksShown(page)).toEqual([0, 0, 0]);
  } while (!(await theBiscuit(page).isVisible()));
  await expect(call(page)).toContainText(`${PEOPLE[roller]!.name} is the Biscuit`);

  const unmet = new Set(['three', 'snake eyes', 'invent', 'give', 'duel', 'thumbs', 'right', 'ten', 'left', 'nothing']);
  for (; unmet.size > 0; roller = (roller + 1) % 3) {
    await expect(turn(page)).toContainText(PEOPLE[roller]!.name);
    const { biscuit } = judge(plunk.records()[0]!) as unknown as { biscuit: number | null };
    await press(page, 'Space');
    const dice = await diceShown(page);
    expect(lastAction(plunk)).toMatchObject({ dice });
    const threes = biscuit === null ? 0 : dice.filter((face) => face === 3).length;
    if (threes > 0) {
      await expect(theBiscuit(page)).toHaveCount(0);
      unmet.delete('three');
    }
    unmet.delete(await dealWith(page, dice, roller, [0, 0, 0].with(biscuit ?? 0, threes)));
  }

  await page.keyboard.press('0');
  await press(page, 'Enter');
  const record = plunk.records('finished')[0]!;
  expect(judge(record)).toMatchObject({ over: true, winners: [] });
  const rolls = (record.actions as BiscuitAction[]).filter(({ type }) => type === 'roll');
  await expect(result(page)).toContainText(`${rolls.length} rolls`);
  await expect(result(page)).toContainText('No zzz, 7 days');
  await expect(result(page)).not.toContainText(/drink|drank/i);
});

test('BI-4 a D-pad and two buttons invent a rule and call its breach', async ({ sitDown }) => {
  const plunk = await sitDown({ actions: [...BEGUN, roll(6, 6)] });
  const { page } = plunk;
  const pad = await plugInGamepads(page);
  await pad.tap('Down');
  const idea = await page.locator('.ideas :focus').innerText();
  await answer(page, () => pad.tap('A'));
  expect(lastAction(plunk)).toMatchObject({ type: 'invent', text: idea });

  await pad.tap('B');
  await pad.tap('Right');
  await expect(button(page, 'Rule broken')).toBeFocused();
  await pad.tap('A');
  await pad.tap('Right');
  await answer(page, () => pad.tap('A'));
  expect(await drinksShown(page)).toEqual([0, 0, 1]);

  await button(page, idea).click();
  await answer(page, () => pick(page, 'Ben'));
  await expect(call(page)).toContainText(`1 mark for BenBroke the rule: ${idea}`);
});

test('BI-5 each click gives a drink, however quick, and one can be taken back', async ({ sitDown }) => {
  const plunk = await sitDown({ actions: [...BEGUN, roll(2, 2)] });
  const { page } = plunk;
  await expect(plate(page, 'Ann').getByRole('button')).toBeDisabled();
  await pick(page, 'Ben');
  await expect(plate(page, 'Ben')).toContainText('+1');
  await button(page, 'Take one back').click();
  await expect(plate(page, 'Ben')).not.toContainText('+1');
  // Both before the host can have answered the first.
  const twice = (self: HTMLElement) => [self, self].forEach((each) => each.click());
  await answer(page, () => plate(page, 'Cleo').getByRole('button').evaluate(twice));
  expect(lastAction(plunk)).toMatchObject({ type: 'give', to: [2, 2] });
});

test('BI-7 people with keys of their own race once, whatever Esc or an early press does', async ({ sitDown }) => {
  const plunk = await sitDown({ next: [[1, 6]], speed: 'relaxed' });
  const { page } = plunk;
  await page.keyboard.press('9');
  await expect(page.getByRole('dialog', { name: 'Take your seats' })).toBeVisible();
  for (const key of ['e', 'g', 'o']) await page.keyboard.press(key);
  await ready(page);
  const clock = await stopClock(plunk);
  await page.keyboard.press('Space');
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'true');
  await page.keyboard.press('g');
  await expect(turn(page)).toContainText('now!');
  for (const [raised, key] of ['o', 'e', 'g'].entries()) {
    await clock.advance(200);
    await page.keyboard.press(key);
    await expect(page.getByRole('img', { name: 'Thumb up' })).toHaveCount(raised + 1);
    // Neither key opens a page or is a thumb, and the race does not begin again.
    if (raised === 0) for (const other of ['Escape', 'h']) await page.keyboard.press(other);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await clock.advance(RACE_MS);
  await expect(theBiscuit(page)).toContainText('Ben');
  await clock.advance(RACE_MS);
  expect(lasts(plunk)).toMatchObject([{ player: 1 }]);
  await expect(turn(page)).not.toContainText('now!');
});

test('BI-7 a lone person races the bots on any key', async ({ sitDown }) => {
  const players = PEOPLE.map((seat, player) => (player === 1 ? seat : { ...seat, meta: { bot: 'hard' } }));
  const plunk = await sitDown({ players, actions: [roll(1, 1), roll(2, 5)], next: [[1, 6]] });
  const { page } = plunk;
  const clock = await stopClock(plunk);
  await page.keyboard.press('Space');
  await expect(turn(page)).toContainText('now!');
  await page.keyboard.press('q');
  await expect(plate(page, 'Ben').getByRole('img', { name: 'Thumb up' })).toBeVisible();
  await clock.advance(RACE_MS);
  expect(lasts(plunk)[0]!.player).not.toBe(1);
});

test('BI-10 and BI-11 people come and go, and the rematch is for those who stayed', async ({ sitDown }) => {
  const plunk = await sitDown({ actions: [...BEGUN, roll(1, 6)] });
  const { page } = plunk;
  await page.keyboard.press('7');
  await page.getByLabel('Name').fill('Dev');
  await page.keyboard.press('Enter');
  await pick(page, 'Ann');
  // The newcomer waits until the 7 is settled.
  await expect(plates(page)).toHaveCount(3);
  await pick(page, 'Ann');
  await expect(plates(page).locator('.name')).toHaveText(['Ann', 'Dev', 'Ben', 'Cleo']);

  await page.keyboard.press('8');
  const step = await ready(page);
  await page.keyboard.press('z');
  await page.keyboard.press('8');
  await page.keyboard.press('0');
  await answer(page, () => pick(page, 'Dev'));
  expect(await ready(page)).toBe(step + 1);
  await expect(theBiscuit(page)).toContainText('Dev');

  await button(page, 'Join or leave').click();
  await button(page, 'Someone leaves').click();
  await answer(page, () => pick(page, 'Dev'));
  await expect(theBiscuit(page)).toHaveCount(0);
  await expect(turn(page)).toContainText('Ben');

  await page.keyboard.press('7');
  await button(page, /^Join$/).click();
  await answer(page, () => pick(page, 'Cleo'));
  await button(page, 'End game').click();
  await button(page, 'End the game').click();
  await button(page, 'Rematch').click();
  await expect(call(page)).toContainText('Who is the Biscuit?');
  await expect(plates(page)).toHaveText(['Ann', 'Ben', 'Cleo', 'Player 5']);
});

test('at a real table RT enters a six, and RS still ends the game', async ({ launch }) => {
  const setups = { biscuit: { game: 'biscuit' as const, players: PEOPLE, meta: { real: true } } };
  const plunk = await launch({ settings: { ...TOP, setups } });
  const { page } = plunk;
  await button(page, /^Biscuit/).click();
  await button(page, 'Start').click();
  await ready(page);
  const pad = await plugInGamepads(page);
  await pad.tap('Up');
  await answer(page, () => pad.tap('RT'));
  expect(lastAction(plunk)).toMatchObject({ dice: [1, 6] });
  await expect(page.locator('kbd', { hasText: 'RT' })).toHaveCount(1);
  await pad.tap('RS');
  await expect(button(page, 'End the game')).toBeFocused();
});

test('bots wait while someone joins them, and then play on to the newcomer', async ({ launch }) => {
  const { page } = await launch({ args: ['--demo', 'biscuit'], settings: { ...TOP, speed: 'brisk' } });
  await button(page, 'Join or leave').click();
  await expect(turn(page)).not.toContainText('Skip');
  await button(page, /^Join$/).click();
  await pick(page, 'Hops');
  await expect(plates(page).locator('.name')).toHaveText(['Hops', 'Player 5', 'Barley', 'Pip', 'Malt']);
  await ready(page);
  await expect(turn(page)).toContainText(/Player 5|Everyone/);
});

test('24 long names, the rules and the buttons all keep clear of each other', async ({ sitDown }) => {
  const players = Array.from({ length: 24 }, (_, player) => ({ name: `Bartholomew the ${player}th` }));
  const invent: BiscuitAction[] = [roll(6, 6), { type: 'invent', text: 'A rule that goes on and on and on and on' }];
  const plunk = await sitDown({ players, actions: [...BEGUN, ...invent, ...invent, ...invent, ...invent] });
  const { page } = plunk;
  await plunk.resize(1920, 1080);
  // The keyboard’s hints make the buttons wider.
  await page.keyboard.press('q');
  await expect(button(page, 'End game')).toContainText('0');
  const boxes = await page
    .getByRole('main')
    .getByRole('button')
    .evaluateAll((all) =>
      all.map((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return { left, right, top, bottom, text: each.textContent };
      }),
    );
  const overlaps = boxes.flatMap((a, index) =>
    boxes
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => [a.text, b.text]),
  );
  await expect(plates(page)).toHaveCount(24);
  expect(overlaps).toEqual([]);
  await expect(plates(page).locator('.name').first()).toHaveCSS('font-size', '28px');
});
