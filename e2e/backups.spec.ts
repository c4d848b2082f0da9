import { mkdirSync } from 'node:fs';
import { once } from 'node:events';
import { partyNamed, played, playedAt } from '../src/main/storage/season-testing.ts';
import { realSetup } from './support/crash-kills.ts';
import { expect, test } from './support/index.ts';
import { button, press, startGame, TOP } from './support/playing.ts';

test('the backup from before an import is restored', async ({ launch, profile }) => {
  const party = partyNamed('night', ['Ann', 'Ben', 'Cleo', 'Dara']);
  const text = (id: string) => JSON.stringify(playedAt(party, played('bembel', id, 9), id));
  profile.write('party.json', JSON.stringify(party));
  profile.write('matches/unfinished/first.json', text('first'));
  const plunk = await launch({ settings: TOP });
  const { app, page } = plunk;
  await page.evaluate(
    (second) => window.plunk.ask('importFile', { name: 'second.json', bytes: new TextEncoder().encode(second) }),
    text('second'),
  );
  expect(profile.records()).toHaveLength(2);

  // The test starts it again, since it could not drive an app that started itself.
  await app.evaluate((electron) => void (electron.app.relaunch = () => {}));
  for (const name of [/^Tonight/, /^Share/]) await button(page, name).press('Enter');
  await button(page, 'Backups').press('Enter');
  await expect(button(page, /Before an import/)).toBeFocused();
  await page.keyboard.press('Enter');
  const exited = once(app.process(), 'exit');
  await expect(button(page, /^Restore$/)).toBeEnabled();
  // The app may be gone before the click is acknowledged.
  await Promise.allSettled([button(page, /^Restore$/).click()]);
  await exited;

  await expect((await plunk.restart()).getByText('The backup has been restored.')).toBeVisible();
  expect(profile.records().map(({ meta }) => meta?.id)).toEqual(['first']);
  expect(await plunk.page.evaluate(() => window.plunk.ask('backups'))).toMatchObject([
    { reason: 'restore' },
    { reason: 'import' },
  ]);
});

test('quitting while saves fail asks first, and saves the match elsewhere', async ({ launch, profile }) => {
  const game = 'beer-die-seated';
  const plunk = await launch({ settings: { ...TOP, setups: { [game]: realSetup(game) } } });
  const { app, page } = plunk;
  await startGame(page, game);
  await press(page, '2');
  mkdirSync(profile.path(`${profile.files('matches/unfinished')[0]}.tmp`));
  await press(page, '2');

  const quitWith = (choice: string) =>
    app.evaluate(
      (electron, [label = '', filePath = '']) =>
        new Promise((asked) => {
          electron.dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
          electron.dialog.showMessageBox = (...args: unknown[]) => {
            const { message, buttons } = args[1] as { message: string; buttons: string[] };
            asked(message);
            return new Promise((answer) => {
              setTimeout(answer, 100, { response: buttons.indexOf(label), checkboxChecked: false });
            });
          };
          electron.app.quit();
        }),
      [choice, profile.path('rescued.json')],
    );
  expect(await quitWith('Stay')).toContain('One match could not be saved');
  await page.waitForTimeout(200);
  await press(page, '2');
  const exited = once(app.process(), 'exit');
  await quitWith('Save elsewhere…');
  await exited;

  expect(profile.records()[0]?.actions).toHaveLength(1);
  expect(JSON.parse(profile.read('rescued.json'))).toMatchObject({ archive: 2, records: [{ actions: [{}, {}, {}] }] });
});
