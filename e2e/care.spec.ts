import { titleOf } from '#shared/games/rulebook.ts';
import { expect, SMALL, test } from './support/index.ts';
import { button, ready, TOP } from './support/playing.ts';

const GAME = 'beer-die-seated';
const PEOPLE = [
  { name: 'Ann' },
  { name: 'Ben' },
  { name: 'Cleo', drink: 'cider', ml: 500, limit: 0.2 },
  { name: 'Dev', drink: 'none', dares: false },
].map((person, index) => ({ ...person, id: person.name, colour: index, emblem: index }));

test.use(SMALL);

test('a forecast, a smaller pour, a limit that bites and lifts again, and a pass', async ({ launch, profile }) => {
  profile.write('party.json', JSON.stringify({ people: PEOPLE }));
  const players = PEOPLE.map(({ name, id }) => ({ name, meta: { person: id } }));
  const plunk = await launch({
    settings: { ...TOP, setups: { [GAME]: { game: GAME, players, meta: { real: true } } } },
  });
  const { page } = plunk;
  await button(page, new RegExp(`^${titleOf(GAME)}`)).click();
  await expect(page.getByRole('group', { name: 'Forecast' })).toContainText(/About \d+ min.+ glasses each, .+ an hour/);
  await button(page, 'Half').click();
  await button(page, 'Start').click();
  await ready(page);

  const strip = page.getByRole('group', { name: 'Penalties' });
  const penalties = strip.locator('strong');
  const call = page.getByRole('status');
  const step = async (key: string) => {
    const before = await page.locator('main').getAttribute('data-step');
    await page.keyboard.press(key);
    await expect(page.locator('main')).not.toHaveAttribute('data-step', before ?? '');
  };
  /** The teams take turns: the first has its throw caught, and the second misses everything, for a sip. */
  const round = async () => {
    await step('1');
    await step('4');
  };

  await round();
  await expect(penalties).toHaveText(['1/10 of a glass', '1 for the tally']);
  await round();
  await round();
  await expect(penalties.first()).not.toContainText('glass');
  await expect(call).not.toContainText(/sip/i);

  await step('z');
  await step('z');
  await expect(penalties.first()).toHaveText('1/10 of a glass');

  await page.keyboard.press('p');
  await expect(strip).not.toContainText('Cleo');
  await expect.poll(() => plunk.records()[0]?.actions.at(-1)).toMatchObject({ meta: { passed: [2] } });
  await round();
  await expect(penalties.first()).toHaveText('1/10 of a glass');
  await button(page, 'Pass: Dev').click();
  await expect(penalties).toHaveCount(1);
});
