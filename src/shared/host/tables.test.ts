import { expect, test } from 'vitest';
import { MOST_TABLES } from '../party/party.ts';
import { bot, TestParty } from './testing.ts';

const real = { real: true };

/** Seated Beer Die at table 1 and Biscuit at table 2, both real. Table 3 is free. */
async function twoInPlay() {
  const party = await TestParty.open();
  const { tv } = party;
  tv.send({ type: 'add-table' }, { type: 'add-table' });
  const first = tv.start('beer-die-seated', ['Ann', 'Ben', 'Cleo', 'Dev'], real);
  const second = tv.start('biscuit', ['Eve', 'Finn'], real);
  const lengths = () => [first, second].map((id) => party.store.record(id).actions.length);
  return { party, tv, lengths };
}

test('each table has its own match, undo and referee, and is back after a kill', async () => {
  const { party, tv, lengths } = await twoInPlay();
  expect(tv.view.match).toBeUndefined();
  const referee = party.phone('Ref', 1);
  referee.press('Dropped');
  referee.press('Caught');
  tv.send({ type: 'name-table', table: 2, name: ' Kitchen ' }, { type: 'show', table: 2 });
  tv.type('1225z');
  expect(lengths()).toEqual([2, 1]);
  party.clock.pass(10_000);
  const { tables } = tv.view;
  expect(tables).toMatchObject([{ playing: { sides: [{ score: 1 }, { score: 0 }] } }, { name: 'Kitchen' }, {}]);
  expect((await party.restart()).view.tables).toEqual(tables);
});

test('nobody comes to sit at two tables, by a start, a substitution, a merge or an undo', async () => {
  const { tv } = await twoInPlay();
  const clash = 'Ann is playing at Table 1.';
  expect(() => tv.start('bembel', ['Ann', 'Gus'])).toThrow(clash);
  expect(tv.roster).not.toContain('Gus');
  tv.send({ type: 'show', table: 2 });
  expect(() => tv.enter({ type: 'substitute', player: 0, name: 'Ann' })).toThrow(clash);
  expect(() => tv.send({ type: 'merge-people', from: tv.idOf('Eve'), into: tv.idOf('Ann') })).toThrow('two tables');

  tv.enter({ type: 'abandon' });
  tv.start('bembel', ['Eve', 'Gus']);
  tv.send({ type: 'show', table: 2 });
  expect(() => tv.send({ type: 'undo' })).toThrow('Eve is playing at Table 3.');
});

test('one match at most is on screen', async () => {
  const { tv } = await twoInPlay();
  tv.start('bembel', ['Gus', bot('Hops')]);
  tv.send({ type: 'show', table: 2 });
  expect(() => tv.send({ type: 'change-dice', real: false })).toThrow('Only one match can be on screen');
});

test('a match whose last throw has yet to be shown still holds its table', async () => {
  const party = await TestParty.open();
  const { tv, clock } = party;
  tv.send({ type: 'add-table' });
  tv.start('bembel', [bot('Hops'), bot('Pip')], { options: { cans: 1 } });
  clock.until(() => tv.match.outcome);
  expect(tv.view.tables[0].playing.over).toBe(false);
  expect(() => tv.start('biscuit', ['Ann', 'Ben'], { table: 1 })).toThrow('That table is in use.');
});

test('a referee who plays at another table is shown that one while it asks them something', async () => {
  const { party, tv } = await twoInPlay();
  const eve = party.phone('Eve', 1);
  expect(eve.labels).toContain('Dropped');
  tv.send({ type: 'show', table: 2 });
  tv.type('2512');
  expect(eve.panel.title).toBe('Pick a rival');
  eve.press('Finn');
  expect(eve.labels).toContain('Dropped');
});

test('only a free table can be removed, and its referee does not get the next with its number', async () => {
  const { party, tv } = await twoInPlay();
  party.phone('Ref', 3);
  expect(() => tv.send({ type: 'remove-table', table: 1 })).toThrow('That table is in use.');
  tv.send({ type: 'remove-table', table: 3 });
  expect(() => tv.start('bembel', ['Gus', 'Hal'])).toThrow('Every table is in use');
  while (tv.view.tables.length < MOST_TABLES) tv.send({ type: 'add-table' });
  expect(() => tv.send({ type: 'add-table' })).toThrow('at most 16');
  expect(tv.view.phones[0].referees).toBeUndefined();
});

test('with one table a new match takes it, and the old one stays saved unless nothing happened in it', async () => {
  const { tv, store } = await TestParty.open();
  const played = tv.start('biscuit', ['Ann', 'Ben'], real);
  tv.type('12');
  tv.start('bembel', ['Ann', 'Ben']);
  tv.send({ type: 'resume', match: played });
  expect([tv.match.id, ...store.files.keys()]).toEqual([played, played]);
});

test('a match and a roster that were rewritten on the disk are taken up', async () => {
  const { tv, store, host } = await TestParty.open();
  const id = tv.start('biscuit', ['Ann', 'Ben'], real);
  store.files.set(id, store.files.get(id).replace('Ann', 'Anne'));
  store.partyFile = store.partyFile.replace('Ann', 'Anne');
  host.reopen(id);
  await host.reload();
  expect([tv.names[0], tv.roster[0]]).toEqual(['Anne', 'Anne']);
});
