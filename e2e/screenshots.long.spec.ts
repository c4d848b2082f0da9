import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { range } from '#shared/lists.ts';
import { partyNamed, played, playedAt } from '../src/main/storage/season-testing.ts';
import { expect, test } from './support/index.ts';
import { playOn } from './support/beer-die.ts';
import { stopClock } from './support/clock.ts';
import { untilAtRest } from './support/drawing.ts';
import { button, press, ready, startGame } from './support/playing.ts';

// The pictures in the README. They replace the committed ones only with PLUNK_SCREENSHOTS=docs/screenshots.
const players = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));

async function shoot(page: Page, name: string) {
  await untilAtRest(page);
  await page.screenshot({
    path: join(process.env.PLUNK_SCREENSHOTS ?? test.info().outputDir, `${name}.jpg`),
    quality: 85,
  });
}

test('Bembel, with a choice to make', async ({ launch }) => {
  const { page } = await launch({
    seed: 3,
    settings: { speed: 'top', setups: { bembel: { game: 'bembel', players } } },
  });
  await startGame(page, 'bembel');
  const choosing = page.getByText('Pick a can');
  for (let presses = 0; presses < 150 || !(await choosing.isVisible()); presses++) await press(page, 'Space');
  await shoot(page, 'bembel');
  await expect(choosing).toBeVisible();
});

test('standing Beer Die, taking aim', async ({ launch }) => {
  const game = 'beer-die-standing';
  const seats = players.map((seat, player) => ({ ...seat, meta: player === 0 ? { aid: true } : { bot: 'medium' } }));
  const plunk = await launch({ seed: 3, settings: { speed: 'top', setups: { [game]: { game, players: seats } } } });
  const { page } = plunk;
  await startGame(page, game);
  await ready(page);
  const clock = await stopClock(plunk);
  const aiming = page.getByText('Hold');
  while (!(await aiming.isVisible()) || (await page.locator('.score').allInnerTexts()).includes('0'))
    await playOn(page, clock);
  await page.clock.resume();
  await shoot(page, game);
  await expect(aiming).toBeVisible();
});

test('Biscuit, with a neighbour to drink', async ({ launch }) => {
  const circle = [...players, ...['Eve', 'Finn', 'Gus'].map((name) => ({ name }))];
  const { page } = await launch({
    settings: { setups: { biscuit: { game: 'biscuit', players: circle, meta: { real: true } } } },
  });
  await startGame(page, 'biscuit');
  await ready(page);
  await page.keyboard.type('122556');
  await page.waitForTimeout(10_000);
  await shoot(page, 'biscuit');
  await expect(page.getByRole('status')).toContainText('Cleo drinks');
});

test('seated Beer Die, at a real table', async ({ launch }) => {
  const game = 'beer-die-seated';
  const { page } = await launch({ settings: { setups: { [game]: { game, players, meta: { real: true } } } } });
  await startGame(page, game);
  await ready(page);
  await page.keyboard.type('1121211221');
  await shoot(page, game);
  await expect(page.locator('.score')).not.toHaveText(['0', '0']);
});

test('the plunk board, late in the night', async ({ launch, profile }) => {
  const party = partyNamed('tonight', ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn']);
  profile.write('party.json', JSON.stringify(party));
  for (const match of range(9)) {
    const people = range(4).map((seat) => party.people[(match + seat) % party.people.length]!);
    const record = playedAt({ ...party, people }, played('beer-die-standing', `${match}`), `match-${match}`);
    profile.write(`matches/finished/match-${match}.json`, JSON.stringify(record));
  }
  const { page } = await launch();
  for (const name of [/^Tonight/, /^Plunk board/]) await button(page, name).press('Enter');
  await shoot(page, 'plunk-board');
  await expect(page.getByRole('table', { name: 'Standings' })).toContainText('Finn');
});

test('ten tables at a glance', async ({ launch }) => {
  const names = `Ann Ben Cleo Dev Elif Finn Gus Hana Ida Jo Kai Lena Mo Nils Olga Pia Quin Rosa Sam Tess
    Uli Vera Wim Xia Yara Zoe Arne Bea Carl Dora Emil Fay Gil Hugo Ines Jan Kim Leo Mia Noa`.split(/\s+/);
  const games = ['beer-die-seated', 'beer-die-standing', 'bembel', 'beer-die-standing', 'biscuit'] as const;
  const setups = range(10).map((table) => ({
    game: games[table % games.length]!,
    players: names.slice(4 * table, 4 * table + 4).map((name) => ({ name })),
    meta: { real: true },
  }));
  const { page } = await launch({ settings: { speed: 'top' } });
  await button(page, /^Tonight/).waitFor();
  await page.evaluate(async (setups) => {
    for (const [index, setup] of setups.entries()) {
      const table = index + 1;
      const keys = setup.game.startsWith('beer-die') ? 3 : 6;
      if (table > 1) await window.plunk.ask('send', { type: 'add-table' });
      await window.plunk.ask('send', { type: 'start', table, setup });
      await window.plunk.ask('send', { type: 'show', table });
      for (let press = 0; press < 4 * keys + table; press++)
        await window.plunk.ask('send', { type: 'press-key', key: ((press * press + table) % 7) % keys });
    }
    await window.plunk.ask('send', { type: 'show' });
  }, setups);
  await button(page, /^Tables/).click();
  await shoot(page, 'tables');
  await expect(button(page, 'Table 10')).toBeVisible();
});
