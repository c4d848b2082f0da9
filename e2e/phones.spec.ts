import { once } from 'node:events';
import { connect } from 'node:net';
import { POWER_MARKS } from '#shared/games/beer-die/rally/aim.ts';
import { judge, type GameId } from '#shared/games/index.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import { expect, SMALL, test as base, type Plunk } from './support/index.ts';
import { letPhonesJoin, LOOPBACK } from './support/phones-room.ts';
import { Handsets, type Handset } from './support/phones.ts';
import { button, hostView, ready, result, TOP } from './support/playing.ts';

const MARKUP = '<img src=x onerror=f()>';
const NAMES = ['Ann', 'Ben', 'Cleo', MARKUP];
const OPTIONS: Record<GameId, Record<string, number>> = {
  biscuit: {},
  bembel: { cans: 1 },
  'beer-die-seated': { target: 2, margin: 1 },
  'beer-die-standing': {},
};
const players = NAMES.map((name) => ({ name }));
const setups = Object.fromEntries(Object.entries(OPTIONS).map(([game, options]) => [game, { game, players, options }]));

const test = base.extend<{ handsets: Handsets }>({
  handsets: async ({ profile }, provide) => {
    const handsets = await Handsets.launch(profile.path('handsets'));
    await provide(handsets);
    await handsets.close();
    expect(handsets.errors).toEqual([]);
  },
});

type Entry = { type: string; meta?: { plays?: { type: string }[] } } & Record<string, unknown>;
const recordOf = (plunk: Plunk, game: GameId, real = false) =>
  plunk.records().find((record) => record.game === game && (record.meta?.real === true) === real)!;
const actionsOf = (plunk: Plunk, game: GameId, real = false) => (recordOf(plunk, game, real)?.actions ?? []) as Entry[];
const labelsOn = async (phone: Handset) => (await phone.controls()).map(({ label }) => label);

async function start({ page }: Plunk, game: GameId, where = 'On screen') {
  await button(page, new RegExp(`^${titleOf(game)}`)).click();
  await button(page, where).click();
  await button(page, 'Start').click();
  await ready(page);
}

async function leave({ page }: Plunk) {
  if (await result(page).isVisible()) return button(page, 'Menu').click();
  // Escape does nothing while a thumb race is being run.
  await expect(async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Save and leave').waitFor({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });
  await button(page, 'Save and leave').click();
}

/** Does the first thing that a phone offers, if it offers anything, and returns its label. */
async function playOn(phone: Handset): Promise<string | undefined> {
  const [control] = await phone.controls();
  if (control?.label.startsWith('Swipe')) await phone.swipe(control, POWER_MARKS.cups);
  else if (control) await phone.tapAt(control);
  return control?.label;
}

/** Nobody touches the TV. `done` is told what each phone has pressed so far. */
async function playUntil(phones: Handset[], done: (pressed: string[][]) => Promise<boolean> | boolean) {
  const pressed = phones.map((): string[] => []);
  const over = new AbortController();
  const watching = expect.poll(() => done(pressed), { timeout: 90_000, intervals: [100] }).toBe(true);
  const playing = phones.map(async (phone, seat) => {
    while (!over.signal.aborted) {
      const label = await playOn(phone);
      if (label) pressed[seat]!.push(label);
      await phone.page.waitForTimeout(25);
    }
  });
  await Promise.all([watching.finally(() => over.abort()), ...playing]);
}

const allPressed = (pressed: string[][], label: string) => pressed.every((each) => each.includes(label));

test.use(SMALL);

test('four phones join, play every game and referee a real table', async ({ launch, handsets }) => {
  test.slow();
  const plunk = await launch({ settings: { ...TOP, setups }, args: [LOOPBACK] });
  const tv = plunk.page;
  const room = await letPhonesJoin(tv);
  const joined = tv.getByRole('list', { name: 'Phones that have joined' }).getByRole('listitem');
  const phones: Handset[] = [];

  await test.step('three scan the QR code, and one types the code after a wrong one', async () => {
    while (phones.length < 3) phones.push(await handsets.open(room.url));
    await expect(joined).toHaveCount(3);
    await expect(tv.getByRole('dialog')).toContainText(`${room.host}Code ${room.code}`);

    const typist = await handsets.open(`http://${room.host}`);
    const type = async (code: string) => {
      await typist.page.getByRole('textbox').fill(code);
      await typist.tap('Join');
    };
    await type(room.code.replace(/./, (first) => (first === '2' ? '3' : '2')));
    await expect(typist.page.getByRole('alert')).toContainText('code');
    expect((await hostView(tv)).phones).toHaveLength(3);
    await type(room.code);
    phones.push(typist);

    for (const [seat, phone] of phones.entries()) {
      await phone.page.getByLabel('Your name').fill(NAMES[seat]!);
      await phone.tap('Join');
      await expect(joined.nth(seat)).toContainText(`${NAMES[seat]}awake`);
    }
  });
  const [ann, ben] = phones as [Handset, Handset];

  await test.step('a name stays text', async () => {
    for (const page of [tv, phones[3]!.page]) {
      await expect(page.locator('body')).toContainText(MARKUP);
      await expect(page.locator('img[src=x]')).toHaveCount(0);
    }
    await button(tv, 'Back').click();
    await expect(tv.getByRole('complementary', { name: 'Join with your phone' })).toContainText(room.host);
  });

  await test.step('Biscuit, where a phone reloads in mid-turn', async () => {
    const rolls = () => actionsOf(plunk, 'biscuit').filter(({ type }) => type === 'roll').length;
    await start(plunk, 'biscuit');
    const before = (await hostView(tv)).phones.map(({ id, person }) => ({ id, person }));
    await expect.poll(() => labelsOn(ann)).toEqual(['Swipe to roll']);
    await ann.page.reload();
    await expect.poll(() => labelsOn(ann)).toEqual(['Swipe to roll']);
    expect(await labelsOn(ben)).toEqual([]);
    expect(rolls()).toBe(0);

    await playOn(ann);
    await expect.poll(() => labelsOn(ben)).toEqual(['Swipe to roll']);
    await ann.page.reload();
    await expect(ann.page.locator('body')).toContainText('Ann');
    await expect.poll(rolls).toBe(1);
    expect((await hostView(tv)).phones).toMatchObject(before);

    const raced = () => actionsOf(plunk, 'biscuit').some(({ type }) => type === 'last');
    await playUntil(phones, (sofar) => raced() && allPressed(sofar, 'Thumb up!') && allPressed(sofar, 'Swipe to roll'));
    expect(recordOf(plunk, 'biscuit').players.map(({ name }) => name)).toEqual(NAMES);
    await leave(plunk);
  });

  await test.step('Bembel', async () => {
    await start(plunk, 'bembel');
    const moved = () => actionsOf(plunk, 'bembel').some(({ type }) => type === 'move');
    await playUntil(phones, (sofar) => moved() && allPressed(sofar, 'Swipe to roll'));
    await leave(plunk);
  });

  for (const game of ['beer-die-seated', 'beer-die-standing'] as const) {
    await test.step(game, async () => {
      await start(plunk, game);
      const plays = () => actionsOf(plunk, game).flatMap(({ meta }) => meta?.plays ?? []);
      const tossers = (pressed: string[][]) => pressed.filter((each) => each.includes('Swipe to toss')).length;
      await playUntil(phones, (sofar) => tossers(sofar) > 1 && plays().some(({ type }) => type === 'reach'));
      expect(judge(recordOf(plunk, game))).toHaveProperty('score');
      await leave(plunk);
    });
  }

  await test.step('a referee enters a whole match, with an undo', async () => {
    const entered = () => actionsOf(plunk, 'beer-die-seated', true).map((action) => action.result);
    await button(tv, /^Phones/).click();
    await joined.nth(1).getByRole('button', { name: 'Referee' }).click();
    await button(tv, 'Back').click();
    await start(plunk, 'beer-die-seated', 'At a real table');
    await expect.poll(() => labelsOn(ben)).toContain('Dropped');
    expect(await labelsOn(ann)).toEqual([]);

    const enter = async (label: string, expected: string[]) => {
      await ben.tap(label);
      await expect.poll(entered).toEqual(expected);
    };
    await enter('Dropped', ['dropped']);
    await enter('Dropped', ['dropped', 'dropped']);
    await enter('Undo', ['dropped']);
    await enter('Caught', ['dropped', 'caught']);
    await enter('Dropped', ['dropped', 'caught', 'dropped']);
    await expect(result(tv)).toContainText('Ann and Ben win');
    expect(judge(recordOf(plunk, 'beer-die-seated', true))).toMatchObject({ over: true, score: [2, 0] });
    await leave(plunk);
  });

  await test.step('the host removes a phone, and turning phones off closes the port', async () => {
    await button(tv, /^Phones/).click();
    await joined.first().getByRole('button', { name: 'Remove' }).click();
    await expect(joined).toHaveCount(3);
    await button(tv, 'Turn phones off').click();
    await expect(button(tv, 'Let phones join')).toBeVisible();
    const socket = connect(Number(new URL(room.url).port), room.ip);
    await expect(once(socket, 'connect')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  });
});
