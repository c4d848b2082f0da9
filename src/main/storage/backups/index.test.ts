import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MAX_RECORD_BYTES } from '#shared/engine/record.ts';
import { pack, type Header } from 'tar-stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { diskStorage } from '../index.ts';
import { partyNamed, played, playedAt } from '../season-testing.ts';
import { Season } from '../season.ts';
import { dataPaths } from './contents.ts';
import { finishRestore } from './restore.ts';

vi.mock('electron', () => ({ default: {} }));

const PARTY = partyNamed('n', ['Annika', 'Benedikt', 'Cleo', 'Dara']);
const RECORD = playedAt(PARTY, played('bembel', 'one', 9), 'a');

function laptop(isNew = false) {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const notices: string[] = [];
  const storage = diskStorage(folder, (notice) => notices.push(notice));
  const path = (name: string) => join(folder, name);
  if (!isNew) {
    storage.guests.save(PARTY);
    storage.matches.put('a', RECORD);
    storage.preferences.save({
      ...storage.preferences.settings,
      setups: { bembel: { game: 'bembel', players: RECORD.players } },
    });
    mkdirSync(path('ledger'));
    writeFileSync(
      path('ledger/a.json'),
      JSON.stringify({ format: 1, entries: [{ person: 'n/0' }, { person: 'n/1' }] }),
    );
  }
  const data = () => Object.fromEntries(dataPaths(folder).map((name) => [name, readFileSync(path(name), 'utf8')]));
  return { ...storage, season: new Season(storage, () => Promise.resolve()), folder, path, data, notices };
}

test('there is one daily backup a day, and ten are kept', async () => {
  const { backups } = laptop();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (let day = 1; day <= 12; day++)
    for (const hour of [9, 21]) {
      vi.setSystemTime(new Date(2027, 0, day, hour));
      await backups.daily();
    }
  expect(backups.list().map(({ madeAt }) => new Date(madeAt).getDate())).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
});

test('old backups go once all are too large together', async () => {
  const { backups, path } = laptop();
  const old = path('backups/2020-01-01T00-00-00.000Z-daily.tar.gz');
  mkdirSync(path('backups'));
  writeFileSync(old, '');
  truncateSync(old, 500 * 1024 * 1024);
  await backups.daily();
  expect([backups.list().length, existsSync(old)]).toEqual([1, false]);
});

test('a backup that fails says so once, and a full backup throws', async () => {
  const { backups, path, notices } = laptop();
  writeFileSync(path('backups'), '');
  await backups.daily();
  await backups.daily();
  expect(notices).toEqual([expect.stringContaining('No backup could be made')]);
  await expect(backups.saveAs(path('nowhere/full.tar.gz'))).rejects.toMatchObject({ code: 'ENOENT' });
});

test('an import is undone by restoring the backup from before it, and so is that restore', async () => {
  const { backups, season, data, folder } = laptop();
  const before = data();
  for (const id of ['b', 'c']) await season.import('f.json', Buffer.from(JSON.stringify(played('biscuit', id, 5))));
  const after = data();
  expect(backups.list()).toMatchObject([{ reason: 'import' }]);
  for (const expected of [before, after]) {
    expect(await backups.restore(backups.list()[0]!)).toBeUndefined();
    expect([finishRestore(folder), data(), finishRestore(folder)]).toEqual([true, expected, false]);
  }
});

test.each(['clearing', 'placing'])('a full backup reaches a new laptop, even with a kill while %s', async (stage) => {
  const [home, away] = [laptop(), laptop(true)];
  await home.backups.saveAs(home.path('full.tar.gz'));
  away.matches.put('other', RECORD);
  await away.backups.restore({ file: home.path('full.tar.gz') });
  rmSync(away.path(stage === 'clearing' ? 'matches/unfinished' : 'matches'), { recursive: true });
  if (stage === 'placing') {
    renameSync(away.path('restore-ready'), away.path('restore-placing'));
    renameSync(away.path('restore-placing/matches'), away.path('matches'));
  }
  finishRestore(away.folder);
  expect(away.data()).toEqual(home.data());
});

async function tarball(header: Partial<Header>, content = ''): Promise<Uint8Array> {
  const tar = pack();
  tar.entry({ name: 'party.json', ...header }, content);
  tar.finalize();
  return gzipSync(await buffer(tar as AsyncIterable<Uint8Array>));
}

test.each<[string, () => Promise<Uint8Array>]>([
  ['a path outside', () => tarball({ name: 'matches/../../outside.json' })],
  ['a Windows path outside', () => tarball({ name: 'matches/x\\..\\..\\outside.json' })],
  ['a file that is no data', () => tarball({ name: 'chromium/Preferences' })],
  ['a link', () => tarball({ type: 'symlink', linkname: 'settings.json' })],
  ['too large a file', () => tarball({}, ' '.repeat(MAX_RECORD_BYTES + 1))],
  ['a later format', () => tarball({}, '{"format":99}')],
  ['its end missing', async () => (await tarball({}, '{}')).slice(0, -6)],
  ['nothing', () => Promise.resolve(gzipSync(''))],
  ['plain JSON', () => Promise.resolve(Buffer.from('{}'))],
])('a file with %s is refused, and changes nothing', async (_, make) => {
  const { backups, path, folder } = laptop();
  writeFileSync(path('file'), await make());
  const before = readdirSync(folder, { recursive: true });
  expect(await backups.restore({ file: path('file') })).toEqual({
    refused: expect.stringMatching(/damaged|later version/),
  });
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test('removing a person reaches every backup', async () => {
  const { backups, season, path } = laptop();
  await backups.daily();
  await backups.beforeImport();
  writeFileSync(path('backups/2020-01-01T00-00-00.000Z-daily.tar.gz'), 'Annika');
  expect(await season.erase('n/0')).toBeUndefined();
  const texts = readdirSync(path('backups')).map((name) =>
    gunzipSync(readFileSync(path(`backups/${name}`))).toString(),
  );
  expect(texts).toHaveLength(2);
  for (const text of texts) {
    expect(text).not.toMatch(/Annika|"person": ?"n\/0"/);
    expect(text).toContain('"entries":[{"person":"n/1"}]');
    expect(text).toContain('Benedikt');
  }
});
