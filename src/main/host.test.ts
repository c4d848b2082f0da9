import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isBeingPlayed } from '#shared/host/screen-view.ts';
import { botSetup } from '#shared/match/seats.ts';
import { PARTY_FORMAT } from '#shared/party/party.ts';
import { afterEach, assert, beforeEach, describe, expect, test, vi } from 'vitest';
import { openHost } from './host.ts';
import { diskStorage } from './storage/index.ts';
import { Season } from './storage/season.ts';

// Given a folder, electron-store needs nothing from Electron.
vi.mock('electron', () => ({ default: {} }));

const NAMES = ['Annika', 'Benedikt', 'Cleo', 'Dara'];
const BOTS = { game: 'bembel', players: botSetup('bembel').players.slice(0, 2), options: { cans: 1 } };
const realMatch = (names = NAMES) => ({
  game: 'beer-die-seated',
  players: names.map((name) => ({ name })),
  meta: { real: true },
});
const DROPPED = { type: 'throw', result: 'dropped' };

let folder;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  folder = mkdtempSync(join(tmpdir(), 'plunk-'));
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(folder, { recursive: true });
});

const fileOf = (name, id) => join(folder, 'matches', name, `${id}.json`);
const shelf = (name) => (existsSync(join(folder, 'matches', name)) ? readdirSync(join(folder, 'matches', name)) : []);
const saved = (id) => JSON.parse(readFileSync(fileOf('unfinished', id), 'utf8'));
const disk = () =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('');

const noNotice = (notice) => assert.fail(notice);

/** Starts Plunk on the folder. Whatever ran before is killed, with no chance to save. */
async function launch({ seed, tell = () => {}, storage = diskStorage(folder, noNotice) } = {}) {
  // Clearing the timers also turns the clock back.
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
  const host = await openHost(storage, noNotice, seed);
  const screen = host.connectScreen(tell);
  const send = (intent) => expect(screen.send(intent)).toBeUndefined();
  return {
    storage,
    screen,
    send,
    season: new Season(storage, () => host.reload()),
    start: (setup) => {
      send({ type: 'start', setup });
      return screen.view.match?.id;
    },
    enter: (action) => send({ type: 'enter', action }),
    playBots: (steps = Infinity) => {
      while (screen.view.match.turn && screen.view.match.step < steps) vi.advanceTimersToNextTimer();
    },
  };
}

describe('saving', () => {
  test('each change is on the disk before a screen is shown it', async () => {
    const seen = [];
    const tell = ({ match }) => match && seen.push([match.step, saved(match.id).actions.length]);
    const { start, playBots } = await launch({ seed: '1', tell });
    start(BOTS);
    playBots(3);
    expect(seen).toEqual([0, 1, 2, 3].map((step) => [step, step]));
  });

  test('a finished match is shelved, and an undo past the end brings it back', async () => {
    const { start, playBots, send, screen, storage } = await launch({ seed: '1' });
    const id = start(BOTS);
    playBots();
    expect([shelf('unfinished'), shelf('finished'), isBeingPlayed(screen.view)]).toEqual([[], [`${id}.json`], false]);

    send({ type: 'undo' });
    expect([shelf('unfinished'), shelf('finished'), isBeingPlayed(screen.view)]).toEqual([[`${id}.json`], [], true]);
    expect(storage.matches.unfinished()).toMatchObject([{ id }]);
  });

  test('a match that was killed between its last write and its shelving is not offered', async () => {
    const { start, playBots } = await launch({ seed: '1' });
    const id = start(BOTS);
    playBots();
    renameSync(fileOf('finished', id), fileOf('unfinished', id));
    expect((await launch()).storage.matches.unfinished()).toEqual([]);
    expect(shelf('finished')).toEqual([`${id}.json`]);
  });

  test('leaving closes the match and keeps its file', async () => {
    const { start, playBots, send, screen } = await launch();
    const id = start(BOTS);
    playBots(1);
    expect(isBeingPlayed(screen.view)).toBe(true);
    send({ type: 'leave' });
    send({ type: 'undo' });
    vi.advanceTimersByTime(60_000);
    expect([isBeingPlayed(screen.view), screen.view.match]).toEqual([false, undefined]);
    expect(saved(id).actions).toHaveLength(1);
  });

  test('a match that is left before anything happened leaves no file', async () => {
    const { start, send, storage } = await launch();
    start(realMatch());
    send({ type: 'leave' });
    expect([shelf('unfinished'), shelf('finished'), await storage.index.summaries()]).toEqual([[], [], []]);
  });

  test.each(['practice', 'demo'])('a %s match writes nothing', async (kind) => {
    const { start, playBots, send } = await launch();
    start({ ...BOTS, meta: { [kind]: true } });
    playBots(3);
    send({ type: 'leave' });
    vi.advanceTimersByTime(60_000);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a seed repeats a run’s matches, which differ from each other and never share a file', async () => {
    async function run(seed?: string) {
      const { start, playBots, screen } = await launch({ seed });
      return [0, 1].map(() => {
        start(BOTS);
        playBots(1);
        return screen.view.match.animation;
      });
    }
    const first = await run('7');
    expect(await run('7')).toEqual(first);
    expect(first[0]).not.toEqual(first[1]);
    expect(await run()).not.toEqual(await run());
    expect(shelf('unfinished')).toHaveLength(8);
  });
});

describe('opening', () => {
  test('every table comes back as it was, and plays on', async () => {
    const first = await launch();
    first.send({ type: 'add-table' });
    first.send({ type: 'name-table', table: 2, name: 'Garden' });
    first.start(realMatch());
    first.enter(DROPPED);
    first.start(realMatch(['Eve', 'Finn', 'Gus', 'Hana']));
    const { tables, party } = first.screen.view;
    expect(tables).toMatchObject([
      { playing: { sides: [{ score: 1 }, { score: 0 }] } },
      { name: 'Garden', playing: {} },
    ]);

    const { screen, send, enter } = await launch();
    expect([screen.view.tables, screen.view.party]).toEqual([tables, party]);
    send({ type: 'show', table: 2 });
    enter(DROPPED);
    expect(saved(tables[1].match).actions).toMatchObject([DROPPED]);
  });

  test('a folder of format 1 opens whole', async () => {
    cpSync(join(import.meta.dirname, 'storage/fixtures/format-1/data'), folder, { recursive: true });
    const party = JSON.parse(readFileSync(join(folder, 'party.json'), 'utf8'));
    vi.setSystemTime(party.nights.at(-1).startedAt + 60_000);
    const { screen, send } = await launch();
    expect(screen.view.party).toMatchObject({ ...party, format: PARTY_FORMAT });

    expect(shelf('finished')).toHaveLength(4);
    for (const name of shelf('finished')) {
      send({ type: 'watch', match: name.replace('.json', '') });
      expect(screen.record).toEqual(JSON.parse(readFileSync(join(folder, 'matches/finished', name), 'utf8')));
    }
    const id = shelf('unfinished')[0].replace('.json', '');
    send({ type: 'resume', match: id });
    send({ type: 'redo' });
    send({ type: 'redo' });
    expect(saved(id).actions.slice(4)).toMatchObject([{ dice: [2, 6] }, { dice: [3, 5] }]);
  });
});

describe('a match that is open on a table', () => {
  test('takes the longer version from an import, and plays on from there', async () => {
    const { start, enter, screen, season } = await launch();
    const id = start(realMatch());
    enter(DROPPED);
    const longer = { ...screen.record, actions: [...screen.record.actions, DROPPED] };
    expect(await season.import('f.json', Buffer.from(JSON.stringify(longer)))).toContain('1 brought up to date');
    expect(screen.view.match.state.score).toEqual([1, 1]);
    enter(DROPPED);
    expect(saved(id).actions).toHaveLength(3);
  });

  test('loses an erased person, whom no later save brings back', async () => {
    const { start, enter, send, screen, season, storage } = await launch();
    const id = start(realMatch());
    enter(DROPPED);
    expect(await season.erase(screen.view.party.people[0].id)).toBeUndefined();
    expect(JSON.stringify(screen.view)).not.toMatch(/Annika/);

    enter(DROPPED);
    send({ type: 'add-people', names: ['Eve'] });
    await storage.index.summaries();
    storage.index.flush();
    expect(saved(id).actions).toHaveLength(2);
    expect(disk()).not.toMatch(/Annika/);
  });
});
