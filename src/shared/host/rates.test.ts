import { expect, test } from 'vitest';
import { GAME_IDS } from '../games/index.ts';
import { measureOf } from '../party/care.ts';
import { rateAtRealTable, ratesOnScreen } from './rates-testing.ts';
import { TestParty } from './testing.ts';

/** Relaxed, normal, brisk and top. */
const TEMPOS = [1.5, 1, 0.5, 0];
const PRESS_MS = 1000;

test.for(GAME_IDS)(
  'by default %s pours no faster on screen than at a real table',
  { timeout: 120_000 },
  async (game, { annotate }) => {
    const real = rateAtRealTable(game);
    const rates = ratesOnScreen(game, 1000, TEMPOS, PRESS_MS);
    const figures = rates.map(({ byDefault, byTheBook }) => `${byDefault.toFixed(1)} (${byTheBook.toFixed(1)})`);
    await annotate(`${game}, glasses an hour: real ${real.toFixed(1)}, on screen ${figures.join(', ')}`);
    for (const { byDefault } of rates) expect(byDefault).toBeLessThanOrEqual(real);
    expect(rates.at(-1).byTheBook).toBeGreaterThan(real);
  },
);

/** Two people play Biscuit on screen as fast as they can, and skip every roll. */
async function hurriedShare(byTheBook: boolean): Promise<number[]> {
  const { tv, clock, store } = await TestParty.open();
  tv.send({ type: 'set-pour', pour: 1, byTheBook });
  const id = tv.start('biscuit', ['Ann', 'Ben']);
  while (tv.match.step < 60) {
    clock.pass(1000);
    if (tv.labels.length > 0) tv.press(tv.labels.at(-1));
    tv.send({ type: 'skip', step: tv.match.step });
  }
  return store.ledger.of(id).map((entry) => measureOf(entry) / entry.book);
}

test('the host pours by the clock, unless the night is by the book', async () => {
  expect(Math.max(...(await hurriedShare(false)))).toBeLessThanOrEqual(1 / 6);
  expect(Math.min(...(await hurriedShare(true)))).toBe(1);
});
