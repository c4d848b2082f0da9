import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_RECORD_BYTES } from '#shared/engine/record.ts';
import { GAMES } from '#shared/games/registry.ts';
import { accepted } from '#shared/games/testing.ts';
import { MatchHost } from '#shared/match/host.ts';
import { botSetup } from '#shared/match/seats.ts';
import { afterEach, assert, beforeEach, expect, test, vi } from 'vitest';
import { MatchStore } from './matches.ts';
import { RETRY_MS } from './outbox.ts';

let folder: string;
let notices: string[];
let store: MatchStore;

beforeEach(() => {
  vi.useFakeTimers();
  folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  notices = [];
  store = new MatchStore(folder, (notice) => notices.push(notice));
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

const fileOf = (id: string) => join(folder, 'matches/unfinished', `${id}.json`);
const textOf = (id: string) => readFileSync(fileOf(id), 'utf8');
const offered = () => store.unfinished().map(({ id }) => id);

function advance(host: MatchHost): MatchHost {
  host.send({ type: 'proceed', step: host.view.step });
  store.save(host);
  return host;
}

function saved(id: string): MatchHost {
  const host = accepted(MatchHost.start(GAMES.bembel, botSetup('bembel'), { id, seed: id }));
  return advance(host);
}

function loaded(id: string): MatchHost {
  const host = store.load(id);
  assert(host instanceof MatchHost);
  return host;
}

test('offers the most recent match first, and none without actions', () => {
  for (const id of ['a', 'b']) saved(id);
  utimesSync(fileOf('a'), 1, 1);
  const undone = saved('c');
  undone.send({ type: 'undo' });
  store.save(undone);
  expect(offered()).toEqual(['b', 'a']);
});

test('reads neither finished matches nor the draft that a kill left behind', () => {
  saved('a');
  mkdirSync(join(folder, 'matches/finished'));
  writeFileSync(join(folder, 'matches/finished/b.json'), '{');
  writeFileSync(`${fileOf('a')}.tmp`, '{');
  expect([offered(), notices]).toEqual([['a'], []]);
});

test.each<[string, (text: string) => string]>([
  ['empty', () => ''],
  ['cut short', (text) => text.slice(0, -20)],
  ['followed by stray bytes', (text) => `${text}\0\0}`],
  ['refused by the referee', (text) => text.replace(/"dice":\[\d\]/, '"dice":[7]')],
  ['over the size limit', (text) => text.padEnd(MAX_RECORD_BYTES + 1)],
])('a file that is %s is set aside with a notice', (_name, damage) => {
  for (const id of ['good', 'bad']) saved(id);
  const damaged = damage(textOf('bad'));
  writeFileSync(fileOf('bad'), damaged);
  expect([offered(), offered()]).toEqual([['good'], ['good']]);
  expect(notices).toEqual([expect.stringContaining(join('damaged', 'bad.1.json'))]);
  expect(readFileSync(join(folder, 'damaged/bad.1.json'), 'utf8') === damaged).toBe(true);
});

test('a file that was set aside is never overwritten', () => {
  saved('a');
  for (const text of ['first', 'second']) {
    writeFileSync(fileOf('a'), text);
    offered();
  }
  const kept = readdirSync(join(folder, 'damaged')).map((name) => readFileSync(join(folder, 'damaged', name), 'utf8'));
  expect(kept).toEqual(['first', 'second']);
});

test('a record of a later format stays where it is, with one notice', () => {
  saved('a');
  const later = '{"format":2,"rounds":[]}';
  writeFileSync(fileOf('a'), later);
  expect([offered(), offered(), textOf('a')]).toEqual([[], [], later]);
  expect(notices).toEqual([expect.stringContaining('later version')]);
});

test('a byte order mark is no damage', () => {
  const { record } = saved('a');
  writeFileSync(fileOf('a'), `\uFEFF${textOf('a')}`);
  expect([loaded('a').record, notices]).toEqual([record, []]);
});

test('a copied file is a match of its own', () => {
  saved('a');
  const original = textOf('a');
  writeFileSync(fileOf('copy'), original);
  advance(loaded('copy'));
  expect(textOf('a')).toBe(original);
  expect(JSON.parse(textOf('copy')).actions).toHaveLength(2);
});

test.each(['../../outside', '..\\..\\outside', '', 'missing'])('the id %j opens nothing', (id) => {
  saved('a');
  writeFileSync(join(folder, 'outside.json'), textOf('a'));
  expect(store.load(id)).toHaveProperty('refused');
  expect(notices).toEqual([]);
});

test('while saves fail, play goes on with one notice, and the retry is complete', () => {
  const host = saved('a');
  const earlier = textOf('a');
  mkdirSync(`${fileOf('a')}.tmp`);
  advance(advance(host));
  vi.advanceTimersByTime(RETRY_MS);
  expect(notices).toEqual([expect.stringContaining('could not be saved')]);
  expect(textOf('a')).toBe(earlier);
  expect(loaded('a').record).toEqual(host.record);

  rmSync(`${fileOf('a')}.tmp`, { recursive: true });
  vi.advanceTimersByTime(RETRY_MS);
  expect(JSON.parse(textOf('a'))).toEqual(host.record);
  expect(notices.slice(1)).toEqual([expect.stringContaining('saved again')]);
});

// Every write to /dev/full fails as on a full disk. The failed save deletes the link, which makes room again.
test.skipIf(process.platform !== 'linux')(
  'a full disk is named, and costs neither the earlier save nor the next',
  () => {
    const host = saved('a');
    const earlier = textOf('a');
    symlinkSync('/dev/full', `${fileOf('a')}.tmp`);
    advance(host);
    expect(notices).toEqual(['The match could not be saved: the disk is full. Play on; Plunk keeps trying.']);
    expect(textOf('a')).toBe(earlier);

    advance(host);
    expect(JSON.parse(textOf('a')).actions).toHaveLength(3);
    expect(notices.slice(1)).toEqual(['The match could be saved again. Nothing was lost.']);
  },
);

test('a match that never reached the disk can still be continued', () => {
  writeFileSync(join(folder, 'matches'), 'in the way');
  saved('a');
  expect(offered()).toEqual(['a']);
});
