import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { partySchema } from '#shared/party/party.ts';
import { range } from 'es-toolkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { diskStorage } from './index.ts';
import { played } from './season-testing.ts';
import { Season } from './season.ts';

vi.mock('electron', () => ({ default: {} }));

const RECORD = played('bembel', 'one', 5);

function laptop() {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const notices: string[] = [];
  const storage = diskStorage(folder, (notice) => notices.push(notice));
  const season = new Season(storage, () => Promise.resolve());
  return { ...storage, folder, notices, take: (text: string) => season.import('f.json', Buffer.from(text)) };
}

const crowd = (prefix: string, count: number, length: number) =>
  partySchema.parse({
    people: range(count).map((n) => ({
      id: prefix + n,
      name: `${prefix}${n}`.padEnd(length, 'x'),
      colour: 0,
      emblem: 0,
    })),
  });

test('a folder opens although it holds a record whose meta nests 1,000 deep', async () => {
  const { folder, matches, index, notices } = laptop();
  const deep = JSON.stringify(RECORD).replace('"seed"', `"deep":${'['.repeat(1000)}${']'.repeat(1000)},"seed"`);
  mkdirSync(join(folder, 'matches/unfinished'), { recursive: true });
  writeFileSync(join(folder, 'matches/unfinished/deep.json'), deep);
  matches.put('one', RECORD);
  expect(matches.unfinished()).toMatchObject([{ id: 'one' }]);
  expect(await index.summaries()).toMatchObject([{ id: 'one' }]);
  expect(notices).toEqual([expect.stringContaining('deep.1.json')]);
});

test('an import that would make party.json too large stores nothing', async () => {
  const { take, folder, guests } = laptop();
  guests.save(crowd('a', 10, 1e6));
  const before = readdirSync(folder);
  expect(await take(JSON.stringify({ archive: 1, party: crowd('b', 10, 1e6), records: [RECORD] }))).toContain(
    'Nothing was imported from f.json. The guest list and its nights can hold at most 16 MB.',
  );
  expect(readdirSync(folder)).toEqual(before);
});

test('a party that would not be read is not written', () => {
  const { folder, guests, notices } = laptop();
  guests.save(crowd('a', 17, 1e6));
  expect([readdirSync(folder), notices]).toEqual([[], [expect.stringContaining('would be too large')]]);
});

test('JSON Lines are imported, and a bad line is named', async () => {
  const { take, matches } = laptop();
  const lines = [RECORD, played('biscuit', 'two', 5)].map((record) => `${JSON.stringify(record)}\n`).join('');
  expect(await take(`${lines}{"format":`)).toContain('Match 3: The file is not JSON');
  expect(await take(lines)).toContain('2 new matches');
  expect(matches.ids()).toEqual(new Set(['one', 'two']));
});
