import { chunk } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { judge } from '../games/index.ts';
import { accepted } from '../games/testing.ts';
import { amended, upsets, type Amendment } from '../party/amendments.ts';
import { nightName } from '../party/nights.ts';
import { tonightOf } from '../party/party.ts';
import { summarise } from '../party/summarise.ts';
import { TestParty } from './testing.ts';

const HOUR = 60 * 60 * 1000;
const EIGHT = ['Ann', 'Ben', 'Cleo', 'Dev', 'Elif', 'Finn', 'Gus', 'Hana'];

/** A dry night, one match into a tournament. */
async function cupNight() {
  const party = await TestParty.open();
  party.tv.send({ type: 'add-people', names: EIGHT }, { type: 'set-dry', dry: true });
  const teams = chunk(
    party.tv.client.view.party.people.map(({ id }) => id),
    2,
  );
  const terms = { game: 'beer-die-seated', real: true, options: { target: 2 }, ages: [] };
  party.tv.send({ type: 'begin-tournament', terms, teams, format: 'single' });
  const view = () => party.tv.client.view;
  function playNext() {
    party.clock.pass(60_000);
    party.tv.send({ type: 'play-next', of: 'tournament', match: view().tournament!.next!.fixture.match });
    party.tv.type('212');
    return party.tv.match.id;
  }
  return { party, view, playNext, first: playNext(), night: tonightOf(view().party).id };
}

test('a first launch asks nothing, nor does one after a night on which nothing happened', async () => {
  const party = await TestParty.open();
  party.tv.send({ type: 'new-night', after: tonightOf(party.tv.client.view.party).id });
  party.clock.pass(100 * HOUR);
  await party.restart();
  expect(party.tv.client.view.asksNewNight).toBe(false);
  party.tv.send({ type: 'add-people', names: ['Ann'] });
  expect(tonightOf(party.store.party).startedAt).toBe(party.clock.now());
});

test.each(['restarted', 'left open'])(
  'after a long gap a night that was %s goes on, and asks until it is answered',
  async (how) => {
    const { party, view, night } = await cupNight();
    party.clock.pass(7 * HOUR);
    expect(view().asksNewNight).toBe(false);
    party.clock.pass(10 * HOUR);
    if (how === 'restarted') await party.restart();
    party.tv.send({ type: 'add-people', names: ['Ida'] });
    expect(view()).toMatchObject({
      asksNewNight: true,
      party: { nights: [{ id: night, dry: true }] },
      tournament: { bracket: { ready: [{}] } },
    });
    party.tv.send({ type: 'carry-on' });
    await party.restart();
    expect(view()).toMatchObject({ asksNewNight: false, party: { nights: [{ id: night }] } });
  },
);

test('an unfinished tournament goes on another day', async () => {
  const { party, view, night, playNext } = await cupNight();
  party.tv.send({ type: 'new-night', after: night }, { type: 'new-night', after: night });
  expect([view().party.nights.length, view().tournament]).toEqual([2, undefined]);
  party.clock.pass(7 * 24 * HOUR);
  party.tv.send({ type: 'edit-night', night, name: ' Winter cup ' }, { type: 'continue-night', night });
  await vi.waitUntil(() => view().tournament?.bracket.ready.length === 1);
  playNext();
  playNext();
  expect(view().tournament!.bracket.champion).toBe('team-2');
  expect(nightName(tonightOf(party.store.party))).toBe('Winter cup');
});

test('the bracket follows a change to a past match, and says first which later ones that upsets', async () => {
  const { party, view, first, playNext } = await cupNight();
  playNext();
  const final = playNext();
  const upsetBy = (amendment: Amendment) => {
    const after = accepted(summarise(accepted(amended(party.store.record(first)!, amendment, view().party))));
    return upsets(view().party, party.store.summaries, after).map(({ id }) => id);
  };
  expect(upsetBy({ type: 'score', scores: [5, 1] })).toEqual([]);
  expect(upsetBy({ type: 'status', status: 'ignored' })).toEqual([final]);
  expect(upsetBy({ type: 'score', scores: [1, 5] })).toEqual([final]);

  party.tv.send({ type: 'amend', match: first, amendment: { type: 'score', scores: [1, 5] } });
  expect(judge(party.store.record(first)!)).toMatchObject({ over: true, winners: [2, 3], score: [1, 5] });
  expect(view().tournament!.next!.fixture.teams).toContain('team-4');
  party.tv.send({ type: 'amend', match: first, amendment: { type: 'score', scores: [2, 0] } });
  expect(view().tournament!.bracket.champion).toBe('team-2');
  expect(party.store.record(first)!.actions).toHaveLength(4);
});

test('a match that was conceded asks nothing more', async () => {
  const { tv } = await TestParty.open();
  tv.start('beer-die-seated', EIGHT.slice(0, 4), { real: true });
  tv.enter({ type: 'concede', player: 0 });
  expect([tv.presentation.prompt, tv.presentation.asides.choices]).toEqual([undefined, []]);
});
