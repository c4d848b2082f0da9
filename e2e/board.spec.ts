import { existsSync, readFileSync } from 'node:fs';
import { expect, SMALL, test } from './support/index.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', '007'];

test.use(SMALL);

test('the board, the history and the recap tell of a stored night', async ({ launch, profile }) => {
  const startedAt = Date.now();
  const people = NAMES.map((name, index) => ({ id: `person-${index}`, name, colour: index, emblem: index }));
  profile.write('party.json', JSON.stringify({ people, nights: [{ id: 'tonight', startedAt }] }));
  const store = (id: string, night: string, loser: number, time: number): void =>
    profile.write(
      `matches/finished/${id}.json`,
      JSON.stringify({
        format: 1,
        game: 'beer-die-seated',
        players: people.map(({ id: person, name }) => ({ name, meta: { person } })),
        actions: [
          { type: 'throw', result: 'dropped', defender: 2 },
          { type: 'concede', player: loser },
        ],
        meta: { id, seed: id, night, startedAt: time, real: true },
      }),
    );
  store('old', 'last-week', 0, startedAt - 7 * 24 * 3_600_000);
  store('new', 'tonight', 2, startedAt);

  const { app, page } = await launch({ settings: { language: 'en', quality: 'light' } });
  const press = (name: string | RegExp): Promise<void> => page.getByRole('button', { name }).press('Enter');
  async function saved(button: string, name: string): Promise<Buffer> {
    const path = profile.path(name);
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    }, path);
    await press(button);
    await expect.poll(() => existsSync(path)).toBe(true);
    return readFileSync(path);
  }

  await press(/^Tonight/);
  await press(/^Plunk board/);
  const ann = page.getByRole('table', { name: 'Standings' }).getByRole('row', { name: 'Ann' }).getByRole('cell');
  await expect(ann).toHaveText(['1', '1', '1', '0', '1.00', '–', '1', '1016']);
  await press('All time');
  await expect(ann).toHaveText(['1', '1', '2', '0', '1.00', '–', '1', '1001']);
  expect(String(await saved('Export CSV', 'standings.csv'))).toContain('\r\n3,\u200B007,,2,1,1,');

  await press('Ann');
  await expect(page.getByRole('list', { name: 'Head to head' })).toContainText('Cleo 1 won, 1 lost');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Ann' })).toBeFocused();
  await press('On screen');
  await expect(page.getByText('The board is still clean')).toBeVisible();
  await page.keyboard.press('Escape');

  await press(/^Recap/);
  await expect(page.getByRole('listitem').filter({ hasText: 'Boss of the table' })).toContainText('Ann Ben');
  expect((await saved('Save as a picture', 'night.png')).toString('latin1', 1, 4)).toBe('PNG');
  await page.keyboard.press('Escape');

  await press(/^History/);
  await expect(page.getByRole('list', { name: 'Matches' }).getByRole('button')).toHaveText([
    /★ Ann and Ben/,
    /★ Cleo and 007/,
  ]);
  await press(/Won: ?Ann and Ben/);
  await expect(page.getByRole('img', { name: 'Score over time' })).toBeVisible();
});
