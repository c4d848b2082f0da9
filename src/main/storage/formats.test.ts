import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FORMAT, type MatchRecord } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { range } from '#shared/lists.ts';
import { PARTY_FORMAT } from '#shared/party/party.ts';
import { asyncNoop } from 'es-toolkit';
import { assert, describe, expect, onTestFinished, test, vi } from 'vitest';
import { diskStorage, type Storage } from './index.ts';
import { Season } from './season.ts';

// Given a folder, electron-store needs nothing from Electron.
vi.mock('electron', () => ({ default: {} }));

const FIXTURES = join(import.meta.dirname, 'fixtures');

function open(data?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  if (data) cpSync(data, folder, { recursive: true });
  const notices: string[] = [];
  const storage = diskStorage(folder, (notice) => notices.push(notice));
  onTestFinished(() => {
    storage.index.flush();
    rmSync(folder, { recursive: true });
  });
  return { ...storage, notices };
}

test('there are fixtures of every format so far', () => {
  expect(readdirSync(FIXTURES)).toEqual(range(Math.max(FORMAT, PARTY_FORMAT)).map((index) => `format-${index + 1}`));
});

describe('format 1', () => {
  const path = (...names: string[]) => join(FIXTURES, 'format-1', ...names);
  const json = (...names: string[]) => JSON.parse(readFileSync(path(...names), 'utf8')) as object;
  const records = ['finished', 'unfinished'].flatMap((shelf) =>
    readdirSync(path('data/matches', shelf)).map((name) => json('data/matches', shelf, name) as MatchRecord),
  );

  async function expectWhole({ guests, matches, index }: Storage): Promise<void> {
    expect(guests.party).toMatchObject({ ...json('data/party.json'), format: PARTY_FORMAT });
    for (const record of records) expect(matches.load(record.meta!.id as string)).toMatchObject({ record });
    const results = (await index.summaries()).map(({ game, over, winners, scores }) => [game, over, winners, scores]);
    expect(results.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)))).toEqual([
      ['beer-die-seated', true, [1], [5, 7]],
      ['beer-die-standing', true, [1], [12, 14]],
      ['bembel', true, [0], [1500, 750, 1250, 1250]],
      ['biscuit', false, [], []],
      ['biscuit', true, [], []],
    ]);

    const [unfinished, ...others] = matches.unfinished();
    expect(others).toEqual([]);
    const host = matches.load(unfinished!.id);
    assert(!isRefusal(host));
    expect([host.send({ type: 'redo' }), host.send({ type: 'redo' })]).toEqual([true, true]);
    expect(host.record.actions.slice(4)).toMatchObject([{ dice: [2, 6] }, { dice: [3, 5] }]);
  }

  test('a data folder opens whole, with no notice', async () => {
    const stored = open(path('data'));
    expect(stored.preferences.settings).toMatchObject(json('data/settings.json'));
    await expectWhole(stored);
    expect(stored.notices).toEqual([]);
  });

  test('an archive is imported whole', async () => {
    const stored = open();
    const said = await new Season(stored, asyncNoop).import('archive.json', readFileSync(path('archive.json')));
    expect(said).toBe('Imported archive.json: 5 new matches, 6 new people.');
    await expectWhole(stored);
  });
});

describe('format 2', () => {
  const path = (...names: string[]) => join(FIXTURES, 'format-2', ...names);

  async function expectWhole({ guests, index }: Storage): Promise<void> {
    const { people, absorbed, removed, nights } = guests.party;
    expect([people, absorbed].map((some) => some.map(({ name }) => name).toSorted())).toEqual([
      ['Ann', 'Ben', 'Cleo'],
      ['Annie'],
    ]);
    expect([removed.length, nights.map(({ name }) => name)]).toEqual([2, ['Cup']]);
    const summaries = await index.summaries();
    expect(summaries.map(({ scores, status, disputed }) => ({ scores, status, disputed }))).toEqual([
      { scores: [5, 3], disputed: 1 },
      { scores: [2, 0], status: 'deleted' },
    ]);
  }

  test('a data folder opens whole, with no notice', async () => {
    const stored = open(path('data'));
    await expectWhole(stored);
    expect(stored.guests.party.people.find(({ name }) => name === 'Ben')).toMatchObject({ drink: 'wine', limit: 2 });
    expect(stored.notices).toEqual([]);
  });

  test('an archive is imported whole', async () => {
    const stored = open();
    await new Season(stored, asyncNoop).import('archive.json', readFileSync(path('archive.json')));
    await expectWhole(stored);
  });
});
