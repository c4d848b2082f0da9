import { chunk } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { singles } from '../party/entrants.ts';
import { standings } from '../party/standings.ts';
import { TestParty, type TestScreen } from './testing.ts';

const GUESTS = ['Ann', 'Ben', 'Cleo', 'Dev', 'Eve', 'Finn', 'Gus', 'Hal', 'Ida'];
const terms = { game: 'beer-die-seated', real: true, options: { target: 1, margin: 1 }, ages: [] };
/** A dropped die wins for the thrower. */
const WIN = '2';

async function gather(guests: number, tables = 1) {
  const party = await TestParty.open();
  const { tv } = party;
  tv.send({ type: 'add-people', names: GUESTS.slice(0, guests) });
  while (tv.view.tables.length < tables) tv.send({ type: 'add-table' });
  return {
    party,
    tv,
    teams: chunk(
      tv.view.party.people.map(({ id }) => id),
      2,
    ),
  };
}

const upNext = ({ view }: TestScreen, of: string) =>
  view[of].next?.ends
    .flat()
    .map(({ name }) => name)
    .join(' ');
const playingNext = ({ view }: TestScreen, of: string) => ({
  type: 'play-next',
  of,
  match: view[of].next.fixture.match,
});
const playNext = (tv: TestScreen, of: string) => tv.send(playingNext(tv, of));

describe('at one table', () => {
  test('nine guests play a queue and a tournament, through an undo and a kill, and the standings are right', async () => {
    const { party, teams } = await gather(9);
    const wins = Object.fromEntries(GUESTS.map((name) => [name, 0]));
    function play(of: string, keys: string) {
      const { tv } = party;
      playNext(tv, of);
      tv.type(keys);
      for (const player of tv.match.outcome.winners) wins[tv.names[player]]++;
    }
    party.tv.send({ type: 'begin-queue', terms, teams });
    play('queue', WIN);
    expect(upNext(party.tv, 'queue')).toBe('Ann Ben Eve Finn');
    play('queue', `${WIN}z1${WIN}`);
    expect(upNext(party.tv, 'queue')).toBe('Eve Finn Gus Hal');

    playNext(party.tv, 'queue');
    party.tv.type('1');
    const { id } = party.tv.match;
    const tv = await party.restart();
    expect(tv.view.queue.next.resume).toBe(id);
    play('queue', WIN);

    tv.send({ type: 'end-queue' }, { type: 'begin-tournament', terms, teams, format: 'single' });
    while (tv.view.tournament.next) play('tournament', WIN);
    expect(party.store.files.size).toBe(3 + 4);
    const rows = standings(party.store.summaries, singles(party.store.party));
    expect(Object.fromEntries(rows.map((row) => [row.people[0].name, row.wins]))).toEqual(wins);
  });

  test('a knock-out goes through an undo and a withdrawal, and the older of a team starts', async () => {
    const { party, tv, teams } = await gather(8);
    const ages = [[tv.idOf('Ben'), tv.idOf('Ann')]];
    tv.send({ type: 'begin-tournament', terms: { ...terms, ages }, teams, format: 'single' });
    playNext(tv, 'tournament');
    tv.type(`11${WIN}`);
    expect(upNext(tv, 'tournament')).toBe('Cleo Dev Eve Finn');
    tv.send({ type: 'undo' }, { type: 'leave' }, { type: 'withdraw', team: 'team-2', withdrawn: true });
    for (const next of ['Ann Ben Gus Hal', 'Ann Ben Eve Finn']) {
      expect(upNext(tv, 'tournament')).toBe(next);
      playNext(tv, 'tournament');
      tv.type(WIN);
    }
    expect(tv.view.tournament.bracket.ranking[0].team).toBe('team-1');
    expect(party.store.records.map(({ options }) => options.starter)).toEqual([1, 1]);
  });

  test('a latecomer joins the queue from their phone, once', async () => {
    const { party, tv, teams } = await gather(4);
    tv.send({ type: 'begin-queue', terms, teams });
    const [eve, finn] = [party.phone('Eve'), party.phone('Finn')];
    eve.press('Join the queue')();
    expect(tv.view.queue.line.odd.people).toEqual([tv.idOf('Eve')]);
    finn.press('Join the queue');
    expect(finn.panel.detail).toBe('Your team is number 3 in the queue.');
  });

  test('the line moves only once the winning throw has been shown', async () => {
    const { party, tv, teams } = await gather(6);
    const ann = party.phone('Ann');
    tv.send({ type: 'begin-queue', terms: { ...terms, real: false }, teams });
    playNext(tv, 'queue');
    for (const name of tv.names.slice(1)) party.phone(name).sleep();
    ann.sleep();
    party.clock.until(() => tv.match.outcome);
    expect([tv.presentation.revealed, tv.view.queue.line.results, ann.extras.includes('Join the queue')]).toEqual([
      false,
      [],
      false,
    ]);
    party.ready();
    expect(tv.view.queue.line.results).toHaveLength(1);
  });

  test('a new night ends the contests once, and keeps the tables', async () => {
    const { tv, teams } = await gather(4, 2);
    const night = { type: 'new-night', after: tv.view.party.nights[0].id } as const;
    tv.send({ type: 'begin-queue', terms, teams }, night, night);
    expect([tv.view.party.nights.length, tv.view.queue, tv.view.tables.length]).toEqual([2, undefined, 2]);
  });
});

describe('at several tables', () => {
  test('a tournament plays its ties side by side, and a repeated press starts no other', async () => {
    const { party, tv, teams } = await gather(8, 3);
    const referees = [party.phone('Ann', 1), party.phone('Cleo', 2)];
    tv.send({ type: 'begin-tournament', terms, teams, format: 'single' });
    const first = playingNext(tv, 'tournament');
    tv.send(first, first);
    expect(party.store.files.size).toBe(1);
    playNext(tv, 'tournament');
    expect([tv.view.match, upNext(tv, 'tournament')]).toEqual([undefined, undefined]);
    for (const referee of referees) referee.press('Dropped');
    expect(upNext(tv, 'tournament')).toBe('Ann Ben Cleo Dev');
  });

  test('a queue passes over a team while one of it plays elsewhere', async () => {
    const { tv, teams } = await gather(6, 2);
    tv.send({ type: 'begin-queue', terms, teams });
    tv.start('biscuit', ['Ida', 'Jo'], { real: true });
    expect(upNext(tv, 'queue')).toBe('Ann Ben Cleo Dev');
    tv.enter({ type: 'substitute', player: 0, name: 'Ann' });
    expect(upNext(tv, 'queue')).toBe('Cleo Dev Eve Finn');
    tv.send({ type: 'undo' });
    expect(upNext(tv, 'queue')).toBe('Ann Ben Cleo Dev');
  });
});
