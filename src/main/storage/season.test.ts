import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { MatchRecord } from '#shared/engine/record.ts';
import { times } from '#shared/games/testing.ts';
import { MatchHost } from '#shared/match/host.ts';
import { archiveText } from '#shared/party/archive.ts';
import { findPerson, partySchema, type Party } from '#shared/party/party.ts';
import { queueSchema } from '#shared/party/queue.ts';
import { idOfName } from '#shared/party/roster.ts';
import { summarise } from '#shared/party/summarise.ts';
import { afterEach, assert, describe, expect, test, vi } from 'vitest';
import { diskStorage } from './index.ts';
import { partyNamed, played, playedAt } from './season-testing.ts';
import { Season } from './season.ts';

// Given a folder, electron-store needs nothing from Electron.
vi.mock('electron', () => ({ default: {} }));

const NAMES = ['Annika', 'Benedikt', 'Cleo', 'Dara'];
const WHOLE = played('bembel', 'one');
const OTHER = played('bembel', 'two');
const cut = (record: MatchRecord, length: number) => ({ ...record, actions: record.actions.slice(0, length) });

const folders = new Set<string>();
afterEach(() => {
  for (const folder of folders) rmSync(folder, { recursive: true });
  folders.clear();
});

function laptop(party?: Party, folder = mkdtempSync(join(tmpdir(), 'plunk-'))) {
  folders.add(folder);
  const notices: string[] = [];
  const storage = diskStorage(folder, (notice) => notices.push(notice));
  const rewritten = vi.fn(() => Promise.resolve());
  const season = new Season(storage, rewritten);
  if (party) storage.guests.save(party);
  return {
    ...storage,
    season,
    notices,
    rewritten,
    path: (name: string) => join(folder, name),
    restart: () => laptop(undefined, folder),
    take: (file: unknown) =>
      season.import('f.json', Buffer.from(typeof file === 'string' ? file : JSON.stringify(file))),
    ids: async (night?: string) => (await storage.index.summaries(night)).map(({ id }) => id),
    disk: () =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
        .join(''),
  };
}

describe('party.json', () => {
  test('is set aside when damaged, and the last good copy takes over', () => {
    const party = partyNamed('n', NAMES);
    const first = laptop(party);
    writeFileSync(first.path('party.json'), '{"people":[');
    const { guests, notices, restart } = first.restart();
    expect([guests.party, notices]).toEqual([party, [expect.stringContaining('party.1.json')]]);
    expect(restart().notices).toEqual([]);
  });

  test('of a later format is never written over', () => {
    const first = laptop();
    writeFileSync(first.path('party.json'), '{"format":3}');
    const { guests, notices, disk } = first.restart();
    guests.save(partyNamed('n', NAMES));
    expect([disk(), notices]).toEqual(['{"format":3}', [expect.stringContaining('later version')]]);
  });

  test('is saved once it can be', () => {
    const { path, guests, notices, restart } = laptop();
    mkdirSync(path('party.json.tmp'));
    guests.save(partyNamed('n', NAMES));
    rmSync(path('party.json.tmp'), { recursive: true });
    guests.flush();
    expect(notices).toEqual([expect.stringContaining('could not be saved'), expect.stringContaining('saved again')]);
    expect(restart().guests.party).toEqual(guests.party);
  });
});

test('a match from a later version outlasts the board, an import of its id, an export and an erasure', async () => {
  const party = partyNamed('n', NAMES);
  const { take, season, ids, path, notices } = laptop(party);
  const later = JSON.stringify({ ...playedAt(party, WHOLE, 'a'), format: 2 });
  mkdirSync(path('matches/finished'), { recursive: true });
  writeFileSync(path('matches/finished/a.json'), later);

  expect(await ids()).toEqual([]);
  await take(playedAt(party, WHOLE, 'a'));
  expect(await ids()).toEqual([expect.stringMatching(/^a--/)]);
  await season.export();
  await season.erase('n/0');
  expect(readFileSync(path('matches/finished/a.json'), 'utf8')).toBe(later);
  expect(notices).toEqual([expect.stringContaining('later version')]);
});

describe('summaries', () => {
  test('follow each save, for which only that match is read, once', async () => {
    const { take, index, matches } = laptop();
    await take(cut(WHOLE, 100));
    await take(OTHER);
    const host = matches.load('one');
    assert(host instanceof MatchHost);
    const reads = vi.spyOn(matches, 'record');
    for (const type of ['proceed', 'proceed', 'undo', 'redo'] as const) {
      expect(host.send({ type, step: host.view.step })).toBe(true);
      matches.save(host);
      expect(await index.summaries()).toEqual([summarise(host.record), summarise(OTHER)]);
      await index.summaries();
    }
    expect(reads.mock.calls).toEqual(times(4, ['one']));
  });

  test('follow an undo, even if Plunk is killed before it writes the index', async () => {
    const { take, index, matches, restart } = laptop();
    await take(WHOLE);
    expect(await index.summaries()).toMatchObject([{ over: true }]);
    index.flush();
    const host = matches.load('one');
    assert(host instanceof MatchHost);
    host.send({ type: 'undo' });
    matches.save(host);
    expect(await index.summaries()).toMatchObject([{ over: false }]);
    expect(await restart().index.summaries()).toMatchObject([{ over: false }]);
  });

  test('follow files added and removed by hand, by night, without empty matches', async () => {
    const { take, ids, path, matches } = laptop();
    await take(WHOLE);
    expect(await ids()).toEqual(['one']);
    rmSync(path('matches/finished/one.json'));
    writeFileSync(path('matches/finished/bare.json'), JSON.stringify({ ...WHOLE, meta: undefined }));
    writeFileSync(path('matches/finished/late.json'), JSON.stringify(playedAt(partyNamed('n', NAMES), WHOLE, 'x')));
    mkdirSync(path('matches/unfinished'), { recursive: true });
    writeFileSync(path('matches/unfinished/empty.json'), JSON.stringify(cut(WHOLE, 0)));
    expect([await ids('n'), await ids()]).toEqual([['late'], ['bare', 'late']]);
    expect(matches.load('bare')).toBeInstanceOf(MatchHost);
  });

  test('are made again from a damaged index', async () => {
    const { take, index, path, restart } = laptop();
    await take(WHOLE);
    index.flush();
    const file = path('summaries.index');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"over":true', '"over":false'));
    expect(await restart().index.summaries()).toEqual(await index.summaries());
  });
});

describe('importing', () => {
  test('everything into an empty profile gives the same party and summaries', async () => {
    const party = partyNamed('n', NAMES);
    const [home, away] = [laptop(party), laptop()];
    for (const record of [playedAt(party, WHOLE, 'a'), playedAt(party, cut(OTHER, 3), 'b')]) await home.take(record);
    const archive = await home.season.export();
    expect(await away.take(archive)).toBe('Imported f.json: 2 new matches, 4 new people.');
    expect(await away.take(archive)).toBe('There is nothing new in f.json.');
    expect([away.guests.party, await away.index.summaries()]).toEqual([party, await home.index.summaries()]);
    expect(away.matches.unfinished()).toMatchObject([{ id: 'b' }]);
  });

  test.each([undefined, { id: '../outside' }, { id: 7 }])('a record with the meta %j adds it once', async (meta) => {
    const { take, ids } = laptop();
    await take({ ...WHOLE, meta });
    await take(`\uFEFF${JSON.stringify(Object.fromEntries(Object.entries({ ...WHOLE, meta }).toReversed()), null, 2)}`);
    expect(await ids()).toEqual([expect.stringMatching(/^imported-\w+$/)]);
  });

  test('keeps the longer of a match', async () => {
    const { take, matches, index } = laptop();
    await take(cut(WHOLE, 3));
    for (const record of [WHOLE, cut(WHOLE, 4)]) await take(record);
    expect([[...matches.ids()], matches.record('one'), matches.unfinished()]).toMatchObject([['one'], WHOLE, []]);
    expect(await index.summaries()).toEqual([expect.not.objectContaining({ disputed: expect.anything() })]);
  });

  test('keeps both ways that a match went, and counts it once, however often two laptops swap', async () => {
    const [home, away] = [laptop(), laptop()];
    await home.take(WHOLE);
    await away.take({ ...OTHER, meta: WHOLE.meta });
    for (let round = 0; round < 2; round++) {
      await home.take(await away.season.export());
      await away.take(await home.season.export());
    }
    expect(await home.index.summaries()).toMatchObject([{ disputed: 1 }]);
    expect(await away.index.summaries()).toEqual(await home.index.summaries());
  });

  test('matches a name unless it is ambiguous, and leaves tonight last', async () => {
    const { take, guests } = laptop(partyNamed('ours', ['Ann', 'Ben', 'Ben', 'Cleo'], 1));
    const archive = archiveText(partyNamed('theirs', ['ann ', 'Ben', 'Cleo', 'Cleo'], 2), []);
    await take(archive);
    await take(archive);
    const { people, nights } = guests.party;
    expect(people.map(({ name }) => name)).toEqual(['Ann', 'Ben', 'Ben', 'Cleo', 'Ben', 'Cleo', 'Cleo']);
    expect(findPerson(guests.party, 'theirs/0')?.id).toBe('ours/0');
    expect(nights).toMatchObject([{ id: 'theirs', presence: { 'theirs/0': 'here' } }, { id: 'ours' }]);
  });

  const broken = JSON.stringify({ ...OTHER, actions: OTHER.actions.with(2, { type: 'juggle' }) });
  test.each([
    ['{"archive":1,', 'The file is not JSON'],
    ['{"archive":3}', 'It needs a later version'],
    ['{"archive":1,"party":{"people":[{}]},"records":[]}', '"party.people.0.id" in the archive is missing'],
    [archiveText(partyNamed('n', NAMES), [JSON.stringify(WHOLE), broken]), 'Match 2: Action 3: '],
  ])('bad file %# changes nothing, and says why', async (file, cause) => {
    const { take, disk, guests, rewritten } = laptop();
    expect(await take(file)).toContain(`Nothing was imported from f.json. ${cause}`);
    expect([disk(), guests.party]).toEqual(['', partySchema.parse({})]);
    expect(rewritten).not.toHaveBeenCalled();
  });
});

describe('erasing', () => {
  test('leaves the name in no file and the id in no seat, and every match valid', async () => {
    const party = partyNamed('n', NAMES);
    const teams = [{ id: 'team-1', people: ['n/0', 'n/1'], joined: 0 }];
    party.nights[0]!.queue = queueSchema.parse({ id: 'q', game: 'beer-die-seated', real: true, oldest: 'n/0', teams });
    const { take, season, index, preferences, guests, disk, path } = laptop(party);
    const record = playedAt(party, WHOLE, 'a');
    const comesIn = { type: 'substitute', player: 1, name: 'Anni', meta: { person: 'n/0' } };
    const corrections = [{ length: 1, index: 0, count: 1, actions: [comesIn] }];
    await take(record);
    await take({
      ...OTHER,
      actions: [comesIn],
      meta: { id: 'b', undone: [comesIn], corrections, undoneCorrections: corrections },
    });
    await take({ ...OTHER, players: NAMES.map((name) => ({ name })) });
    const settings = { ...preferences.settings, setups: { bembel: { game: record.game, players: record.players } } };
    preferences.save(settings);
    writeFileSync(path('matches/unfinished/killed.json.tmp'), 'Annika');
    const before = await index.summaries();
    index.flush();

    expect(await season.erase('n/0')).toBeUndefined();
    expect(guests.party.people).toMatchObject(
      party.people.slice(1).map((person) => ({ ...person, merged: [idOfName(person.name)] })),
    );
    expect(guests.party.removed).toContain('n/0');
    expect(disk()).not.toMatch(/Anni|"person": ?"n\/0"/);
    const after = await index.summaries();
    index.flush();
    expect(disk()).not.toMatch(/Anni|"person": ?"n\/0"/);
    expect(after.map(({ scores, over }) => [scores, over])).toEqual(before.map(({ scores, over }) => [scores, over]));
    expect(after.at(-1)?.parts[0]?.name).toBe('Guest');
  });
});
