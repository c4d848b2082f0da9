import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchRecord, Setup } from '#shared/engine/record.ts';
import type { GameId } from '#shared/games/index.ts';
import { botSetup } from '#shared/match/seats.ts';
import { seeded } from '#shared/random.ts';
import type { Page } from '@playwright/test';
import { expect, test, type Plunk } from './index.ts';
import { button, startGame, TOP } from './playing.ts';

const LONGEST_PLAY_MS = 600;

export const realSetup = (game: GameId): Setup => ({
  game,
  players: ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name })),
  options: {},
  meta: { real: true },
});

/** Two games are played by bots at top speed, and two are refereed as fast as keys will go. */
const SETUPS = [botSetup('bembel'), realSetup('beer-die-seated'), botSetup('beer-die-standing'), realSetup('biscuit')];

interface Witness {
  /** The last step on the screen. */
  step: number;
  /** As it was just after a step had been shown. */
  record?: MatchRecord;
}

/** The page reports by itself, so that play never waits for the test. */
async function witness(page: Page): Promise<Witness> {
  const seen: Witness = { step: 0 };
  page.on('console', (message) => message.type() === 'debug' && Object.assign(seen, JSON.parse(message.text())));
  await page.evaluate(() => {
    new MutationObserver(() => {
      console.debug(JSON.stringify({ step: Number(document.querySelector('main')?.dataset.step) }));
      void window.plunk.ask('record').then((record) => console.debug(JSON.stringify({ record })));
    }).observe(document.body, { subtree: true, attributeFilter: ['data-step'] });
  });
  return seen;
}

async function killInPlay(plunk: Plunk, { game, meta }: Setup, random: () => number): Promise<Required<Witness>> {
  const { app, page } = plunk;
  // Asked for now, since an answer would tell when the app is between two saves.
  const pid = await app.evaluate(() => process.pid);
  const playMs = random() * LONGEST_PLAY_MS;
  const seen = await witness(page);
  await startGame(page, game);
  const keys = Array.from({ length: 2000 }, () => 1 + Math.floor(random() * 6)).join('');
  // The kill cuts the typing short.
  const typing = meta?.real === true && page.keyboard.type(keys).catch(() => {});
  await expect.poll(() => seen.record?.actions.length ?? 0, { intervals: [10] }).toBeGreaterThan(0);
  await sleep(playMs);
  const exited = once(app.process(), 'exit');
  process.kill(pid, 'SIGKILL');
  await Promise.all([exited, typing]);
  return { step: seen.step, record: seen.record! };
}

async function expectBack(plunk: Plunk, { step, record }: Required<Witness>): Promise<void> {
  const { page, profile } = plunk;
  const isIt = ({ meta }: MatchRecord): boolean => meta?.id === record.meta?.id;
  await expect(button(page, 'Settings')).toBeVisible();
  const copies = plunk.records().filter(isIt);
  expect(copies).toHaveLength(1);
  const { actions } = copies[0]!;
  expect(actions.slice(0, record.actions.length)).toEqual(record.actions);
  // Only a toss on screen takes more than one step for an action.
  if (record.game !== 'beer-die-standing') expect(actions.length).toBeGreaterThanOrEqual(step);
  expect(profile.files('damaged')).toEqual([]);
  await expect(page.getByRole('alert')).toHaveCount(0);
  if (plunk.records('finished').some(isIt)) return;

  await button(page, /^Continue/).click();
  await expect(page.getByRole('main')).toBeVisible();
  await page.keyboard.press('Escape');
  const resumed = await page.evaluate(() => window.plunk.ask('record'));
  expect(resumed?.meta?.id).toBe(record.meta?.id);
  expect(resumed?.actions.slice(0, actions.length)).toEqual(actions);
  await button(page, /^(Save and leave|Menu)$/).click();
}

export const KILL_SETTINGS = { ...TOP, setups: Object.fromEntries(SETUPS.map((setup) => [setup.game, setup])) };

/** Takes the games in turn, on one data folder. Plunk must have been launched with `KILL_SETTINGS`. */
export async function survivesKills(plunk: Plunk, kills: number, seed: string): Promise<void> {
  // A small scene is drawn sooner, which leaves more of the time to saving.
  await plunk.resize(640, 480);
  for (let kill = 0; kill < kills; kill++) {
    const setup = SETUPS[kill % SETUPS.length]!;
    await test.step(`kill ${kill + 1}, in ${setup.game}`, async () => {
      const confirmed = await killInPlay(plunk, setup, seeded(seed, kill));
      await plunk.start([640, 480]);
      await expectBack(plunk, confirmed);
    });
  }
}
