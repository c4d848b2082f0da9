import { setTimeout as sleep } from 'node:timers/promises';
import type { Setup } from '#shared/engine/record.ts';
import { POWER_MARKS } from '#shared/games/beer-die/rally/aim.ts';
import { expect, test as base, type Plunk } from './support/index.ts';
import { letPhonesJoin, LOOPBACK } from './support/phones-room.ts';
import { WirePhone } from './support/phones-wire.ts';
import { button, hostView, TOP } from './support/playing.ts';

const bot = (name: string) => ({ name, meta: { bot: 'medium' } });
const SLOW_MS = 400;

const test = base.extend<{ gather: (setup: Setup, ...names: string[]) => Promise<[Plunk, ...WirePhone[]]> }>({
  gather: async ({ launch }, provide) => {
    const phones: WirePhone[] = [];
    await provide(async (setup, ...names) => {
      const plunk = await launch({ settings: { ...TOP, setups: { [setup.game]: setup } }, args: [LOOPBACK] });
      await plunk.resize(1280, 720);
      const room = await letPhonesJoin(plunk.page);
      for (const name of names) phones.push(await WirePhone.join(room, name));
      await button(plunk.page, 'Back').click();
      return [plunk, ...phones];
    });
    for (const phone of phones) phone.close();
  },
});

test.describe.configure({ timeout: 200_000 });

async function open({ page }: Plunk, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

const actions = (plunk: Plunk) => (plunk.records()[0]?.actions ?? []) as Record<string, unknown>[];

test('the slower thumb loses the race, not the slower connection', async ({ gather }) => {
  const [plunk, ann, ben] = await gather(
    { game: 'biscuit', players: [{ name: 'Ann' }, { name: 'Ben' }] },
    'Ann',
    'Ben',
  );
  await open(plunk, /^Biscuit/, 'Start');
  while (!ann!.offer('Thumb up!')) {
    for (const phone of [ann!, ben!]) {
      const control = phone.panel.controls.find(({ kind }) => kind === 'swipe' || kind === 'button');
      if (control) phone.press({ control: control.id });
    }
    await sleep(100);
  }
  ann!.delayMs = SLOW_MS;
  await Promise.all([ann!.tap('Thumb up!', { shownMs: 250 }), ben!.tap('Thumb up!', { shownMs: 300 })]);
  await expect.poll(() => actions(plunk).find(({ type }) => type === 'last')).toMatchObject({ player: 1 });
});

test('a catch that is made in time counts, though it arrives long after the die', async ({ gather }) => {
  const players = [{ name: 'Ann' }, bot('Hops'), bot('Barley'), bot('Malt')];
  const [plunk, ann] = await gather({ game: 'beer-die-seated', players, options: { target: 99 } }, 'Ann');
  // Long enough for the pings to have measured it. Half of a round trip is taken to be the way there.
  ann!.delayMs = SLOW_MS;
  await sleep(3000);
  await open(plunk, /^Seated/, 'Start');
  const caught = () => actions(plunk).some(({ result, defender }) => result === 'caught' && defender === 0);
  const deadline = Date.now() + 150_000;
  while (!caught() && Date.now() < deadline) {
    if (ann!.offer('Swipe to toss'))
      await ann!.tap('Swipe to toss', { swipe: { heading: 0.3, length: POWER_MARKS.cups } });
    else if (ann!.offer('Spit')) await ann!.tap('Spit');
    const isNow = () => document.querySelector('[aria-label=Turn]')?.textContent?.includes('now!');
    const now = await plunk.page.waitForFunction(isNow, null, { polling: 5, timeout: 1000 }).catch(() => false);
    const control = now && ann!.offer('Catch!');
    if (!control) continue;
    ann!.press({ control: control.id });
    await sleep(2 * SLOW_MS);
  }
  expect(caught()).toBe(true);
});

test('a bot takes the turn of a phone that stays asleep', async ({ gather }) => {
  const [plunk, ann, ben] = await gather({ game: 'bembel', players: [{ name: 'Ann' }, { name: 'Ben' }] }, 'Ann', 'Ben');
  await open(plunk, /^Bembel/, 'Start');
  ann!.close();
  await expect.poll(() => ben!.panel.title, { timeout: 40_000 }).toBe('Your turn');
  expect(actions(plunk)).toMatchObject([{ type: 'roll', meta: { automatic: true } }]);
});

test('a guest takes a free seat, passes on a drink, and sees their own count', async ({ gather }) => {
  const players = ['Player 1', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));
  const [plunk, ann] = await gather({ game: 'beer-die-seated', players, meta: { real: true } }, 'Ann');
  await open(plunk, /^Seated/, 'Start');
  await ann!.tap('Take over from Player 1');
  await expect(plunk.page.getByRole('status')).toContainText('Ann comes on');

  await plunk.page.keyboard.type('4');
  await ann!.tap('Pass');
  await expect.poll(() => actions(plunk).at(-1)).toMatchObject({ meta: { passed: [0] } });
  await plunk.page.keyboard.type('14');
  await expect.poll(() => ann!.panel.detail).toMatch(/For you: 65\sml of beer/);
  await ann!.tap('My count');
  await expect.poll(() => ann!.panel.detail).toMatch(/^65\sml of beer tonight/);
});

test('a latecomer joins the queue from their phone', async ({ gather }) => {
  const [plunk] = await gather({ game: 'bembel', players: [] }, 'Ann', 'Ben', 'Cleo', 'Dev');
  await open(plunk, /^Tonight/, /^Winners stay on/, 'Start', 'Start');
  const room = (await hostView(plunk.page)).room!;
  const eve = await WirePhone.join(room, 'Eve');
  await eve.tap('Join the queue');
  await expect(plunk.page.getByRole('dialog')).toContainText('Eve joins the next team to lose');
  eve.close();
});
