import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, assert, beforeEach, expect, test } from 'vitest';
import { accepted } from '#shared/engine/testing.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { botSetup } from '#shared/match/seats.ts';
import { MatchStore } from './storage/matches.ts';
import { Table } from './table.ts';

const { players } = botSetup('bembel');
const SETUP = { game: 'bembel' as const, players: players.slice(0, 2), options: { cans: 1 } };

let folder: string;
let store: MatchStore;
let awake: boolean;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  store = new MatchStore(folder, (notice) => assert.fail(notice));
});
afterEach(() => rmSync(folder, { recursive: true }));

const newTable = (seed?: string) => new Table(store, (wanted) => (awake = wanted), seed);
const shelf = (name: string) => readdirSync(join(folder, 'matches', name));

function play(table: Table, steps = Infinity): MatchView {
  let view = accepted(table.start(SETUP));
  while (view.turn && view.step < steps) view = accepted(table.send({ type: 'proceed', step: view.step }));
  return view;
}

test('each change is on the disk when the answer comes', () => {
  const table = newTable('1');
  const { id } = accepted(table.start(SETUP));
  for (const step of [0, 1, 2]) {
    table.send({ type: 'proceed', step });
    const saved = JSON.parse(readFileSync(join(folder, 'matches/unfinished', `${id}.json`), 'utf8'));
    expect(saved.actions).toHaveLength(step + 1);
  }
});

test('a finished match is shelved, and an undo past the end brings it back', () => {
  const table = newTable('1');
  const { id } = play(table);
  expect([shelf('unfinished'), shelf('finished'), awake]).toEqual([[], [`${id}.json`], false]);

  table.send({ type: 'undo' });
  expect([shelf('unfinished'), shelf('finished'), awake]).toEqual([[`${id}.json`], [], true]);
  expect(store.unfinished()).toMatchObject([{ id }]);
});

test('a match that was killed between its last write and its shelving is not offered', () => {
  const name = `${play(newTable('1')).id}.json`;
  renameSync(join(folder, 'matches/finished', name), join(folder, 'matches/unfinished', name));
  expect(store.unfinished()).toEqual([]);
  expect(shelf('finished')).toEqual([name]);
});

test('leaving lets the display sleep and closes the match', () => {
  const table = newTable();
  play(table, 1);
  expect(awake).toBe(true);
  table.leave();
  expect(awake).toBe(false);
  expect(table.send({ type: 'undo' })).toEqual({ refused: 'No match is open.' });
});

test('a seed repeats a run’s matches, which differ from each other and never share a file', () => {
  const run = (seed?: string) => {
    const table = newTable(seed);
    return [play(table, 1).show, play(table, 1).show];
  };
  const first = run('7');
  expect(run('7')).toEqual(first);
  expect(first[0]).not.toEqual(first[1]);
  expect(run()).not.toEqual(run());
  expect(shelf('unfinished')).toHaveLength(8);
});
