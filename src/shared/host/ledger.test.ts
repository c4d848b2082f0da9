import { expect, test } from 'vitest';
import { wordingOf } from '../../texts/index.ts';
import { dares } from '../party/care-words.ts';
import { ENGLISH } from '../text/index.ts';
import { TestParty } from './testing.ts';

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];
/** The first team has its throw caught, and the second misses the table, for a sip each. */
const SIP = '14';
const NOTHING = 'Nothing so far tonight.';
const CHUG = { type: 'five', player: 2 };

async function atTable(cleo: object = {}, game = 'beer-die-seated', options = {}) {
  const party = await TestParty.open();
  party.wording = (dry) => wordingOf('en', dry);
  party.tv.send({ type: 'add-people', names: FOUR });
  const edit = (change: object, name = 'Cleo') =>
    party.tv.send({ type: 'edit-person', person: party.tv.idOf(name), change });
  edit({ drink: 'cider', ml: 500, ...cleo });
  const id = party.tv.start(game, FOUR, { real: true, options });
  const count = (name = 'Cleo') => {
    party.tv.send({ type: 'show-count', person: party.tv.idOf(name) });
    const { text } = party.tv.view.count;
    party.tv.send({ type: 'show-count' });
    return text.replaceAll('\u00A0', ' ');
  };
  const served = () => party.tv.presentation.round?.servings.map(({ penalty }) => penalty);
  const nextNight = () => {
    party.clock.pass(24 * 60 * 60 * 1000);
    party.tv.send({ type: 'new-night', after: party.tv.view.party.nights.at(-1).id });
  };
  return { party, tv: party.tv, id, edit, count, served, nextNight };
}

test('a penalty belongs to the night on which it was given, and meets that night’s limit', async () => {
  const { tv, id, count, served, nextNight } = await atTable({ limit: 1 });
  tv.enter(CHUG);
  tv.send({ type: 'leave' });
  nextNight();
  tv.send({ type: 'resume', match: id });
  expect([count(), served()]).toEqual([NOTHING, undefined]);
  tv.send({ type: 'undo' }, { type: 'redo' });
  expect(count()).toBe(NOTHING);
  tv.enter(CHUG);
  expect(served()).toEqual(['1 glass', '1 glass']);
  tv.enter(CHUG);
  expect(dares(ENGLISH)).toContain(served()[0]);
});

test('an overruled score is estimated, says so, and counts towards a limit', async () => {
  const { tv, count, served } = await atTable({ limit: 2 }, 'beer-die-standing');
  tv.enter({ type: 'overrule', score: [10, 0] });
  expect(served()).toBeUndefined();
  expect(count()).toBe('1 l of cider: your limit, so penalties are dry now. Of that, 1 l is an estimate.');
  expect(count('Ann')).toBe(NOTHING);
  tv.enter({ type: 'overrule', score: [5, 0] });
  expect(count()).toBe('500 ml of cider tonight, or 1 glass. Of that, 500 ml is an estimate.');
  tv.send({ type: 'undo' }, { type: 'undo' });
  expect(count()).toBe(NOTHING);
  tv.enter({ type: 'final', scores: [11, 5] });
  expect(count('Ann')).toMatch(/330 ml is an estimate/);
});

test('no text calls for more than a person has left', async () => {
  const { party, tv, served } = await atTable({ limit: 1.5 });
  const cleo = party.phone('Cleo');
  tv.enter(CHUG);
  expect(tv.presentation.call.detail).toMatch(/chug/);
  tv.enter(CHUG);
  expect(served()).toEqual(['1/2 of a glass', '1 glass']);
  expect(cleo.panel.detail).toMatch(/For you: 250\sml of cider$/);
  expect(JSON.stringify([tv.presentation.call, tv.view.tables, cleo.panel])).not.toMatch(/chug/);
});

test('no text calls for more than is being poured', async () => {
  const { tv } = await atTable();
  tv.send({ type: 'set-pour', pour: 0.5 });
  tv.enter(CHUG);
  expect(tv.presentation.call.detail).toBe('Cleo and Dev take a penalty.');
});

test('no later setting changes the past, not even through an undo and a redo', async () => {
  const { party, tv, edit, count } = await atTable();
  tv.type(SIP);
  const before = count();
  expect(before).toBe('100 ml of cider tonight, or 0.2 glasses.');
  edit({ ml: 100, drink: 'wine', limit: 4 });
  tv.send({ type: 'set-pour', pour: 0.25 }, { type: 'undo' });
  expect(count()).toBe(NOTHING);
  tv.send({ type: 'redo' }, { type: 'set-dry', dry: true });
  await party.restart();
  expect(count()).toBe(before);
});

test('reaching a limit looks like any dry player’s turn, and the room is told no drink or size', async () => {
  const shown = async (cleo: object) => {
    const { tv } = await atTable(cleo);
    tv.enter(CHUG);
    tv.enter(CHUG);
    const { call, round } = tv.presentation;
    return JSON.stringify([call, round, tv.view.tables, tv.view.count]);
  };
  const limited = await shown({ limit: 1 });
  expect(limited).toBe(await shown({ drink: 'none' }));
  expect(limited).not.toMatch(/cider|beer\b(?!-)|\sml|limit/);
});

test('a flick and a correction carry through', async () => {
  const { tv, edit, count } = await atTable({}, 'beer-die-seated', { flicks: true });
  tv.type(SIP);
  tv.enter({ type: 'flick', team: 1 });
  expect(count()).toBe(NOTHING);
  tv.send({ type: 'undo' });
  tv.type(SIP);
  edit({ ml: 250 });
  expect(tv.correct(1, { type: 'throw', result: 'caught' })).toBeUndefined();
  expect(count()).toMatch(/^100 ml/);
  tv.send({ type: 'undo' });
  expect(count()).toMatch(/^200 ml/);
});

test('a correction from History carries through, and adds nothing to a later night', async () => {
  const { tv, id, count, nextNight } = await atTable();
  const amend = (result: string) => {
    const correction = { index: 1, action: { type: 'throw', result } };
    tv.send({ type: 'amend', match: id, amendment: { type: 'entry', correction, dropMisfits: false } });
  };
  tv.type(SIP);
  amend('caught');
  expect(count()).toBe(NOTHING);
  nextNight();
  amend('spill');
  expect(count()).toBe(NOTHING);
});

test('merged people share one count', async () => {
  const { tv, count } = await atTable();
  tv.type(SIP);
  tv.send({ type: 'leave' });
  tv.send({ type: 'merge-people', from: tv.idOf('Dev'), into: tv.idOf('Cleo') });
  expect(count()).toBe('100 ml of cider and 65 ml of beer tonight, or 0.4 glasses.');
});

/** Puts the match back under another id, as if it had come from elsewhere, and leaves Cleo no entries. */
async function withoutLedger(meta: object) {
  const table = await atTable();
  const { party, tv, id } = table;
  tv.type(SIP);
  tv.send({ type: 'leave' });
  const record = party.store.record(id);
  party.store.files.clear();
  party.store.ledger.erase([tv.idOf('Cleo')]);
  party.store.files.set('old', JSON.stringify({ ...record, meta: { ...record.meta, id: 'old', ...meta } }));
  await party.restart();
  party.tv.send({ type: 'resume', match: 'old' });
  return table;
}

test('continuing an imported match serves nothing of its past', async () => {
  const { party, count } = await withoutLedger({ night: 'elsewhere', pour: 1 });
  party.tv.correct(0, { type: 'throw', result: 'out' });
  expect(count()).toBe(NOTHING);
  party.tv.type(SIP);
  expect(count()).toMatch(/^100 ml/);
});

test('a night that was begun before there was a ledger keeps its counts, as estimates', async () => {
  const { party, count } = await withoutLedger({ pour: 0.5 });
  await party.restart();
  expect(count()).toBe('50 ml of cider tonight, or 0.1 glasses. Of that, 50 ml is an estimate.');
});

test('neither a record nor a summary holds a measure', async () => {
  const { party, tv } = await atTable({ limit: 3 });
  tv.enter(CHUG);
  expect(JSON.stringify(party.store.records)).not.toMatch(/cider|limit|pour|size/);
  expect(party.store.summaries[0].parts.map(({ glasses }) => glasses)).toEqual([0, 0, 0, 0]);
});
