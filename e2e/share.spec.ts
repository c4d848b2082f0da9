import { archiveText } from '#shared/party/archive.ts';
import { partyNamed, played, playedAt } from '../src/main/storage/season-testing.ts';
import { expect, SMALL, test } from './support/index.ts';
import { button, TOP } from './support/playing.ts';
import { runToExit } from './support/processes.ts';

test.use(SMALL);

test('files come in by the command line, a second launch and a drop, and go out as one', async ({
  launch,
  profile,
}) => {
  const party = partyNamed('night', ['Ann', 'Ben', 'Cleo', 'Dara']);
  const record = played('bembel', 'share');
  profile.write('season.json', archiveText(party, [JSON.stringify(playedAt(party, record, 'first'))]));
  profile.write('second.json', JSON.stringify(playedAt(party, record, 'second')));
  const { app, page } = await launch({ settings: TOP, args: [profile.path('season.json')] });
  await expect(page.getByText('Imported season.json: 1 new match, 4 new people.')).toBeVisible();

  await runToExit(profile, [profile.path('second.json')]);
  await expect(page.getByText('Imported second.json: 1 new match.')).toBeVisible();

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'bad.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    JSON.stringify({ ...record, actions: [{ type: 'juggle' }] }),
  );
  await expect(page.getByText('Nothing was imported from bad.json. Action 1:')).toBeVisible();

  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
  }, profile.path('all.json'));
  for (const name of [/^Tonight/, /^Share/, 'Export everything']) await button(page, name).press('Enter');
  await expect(page.getByText('Saved as all.json.')).toBeVisible();
  const people = party.people.map(({ id, name, colour, emblem }) => ({ id, name, colour, emblem }));
  expect(JSON.parse(profile.read('all.json'))).toEqual({
    archive: 2,
    party: { ...party, people },
    records: profile.records(),
  });

  await button(page, /^Import$/).press('Enter');
  await expect(page.getByText('There is nothing new in all.json.')).toBeVisible();
});
