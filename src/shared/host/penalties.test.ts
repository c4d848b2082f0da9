import { expect, test } from 'vitest';
import { wordingOf } from '../../texts/index.ts';
import { dares } from '../party/care-words.ts';
import { ENGLISH } from '../text/index.ts';
import { bot, TestParty, type TestScreen } from './testing.ts';

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];
/** The first team has its throw caught, and the second misses the table, for a sip each. */
const SIP = '14';

const served = ({ presentation }: TestScreen) =>
  presentation.round?.servings.map(({ penalty }) => penalty.replace('\u00A0', ' '));
const callOn = ({ presentation }: TestScreen) => `${presentation.call.title} ${presentation.call.detail}`;

async function seated(pour = 1) {
  const party = await TestParty.open();
  party.wording = (dry) => wordingOf('en', dry);
  const { tv } = party;
  tv.send({ type: 'add-people', names: FOUR }, { type: 'set-pour', pour });
  const edit = (name: string, change: object) => tv.send({ type: 'edit-person', person: tv.idOf(name), change });
  edit('Cleo', { drink: 'cider', ml: 500 });
  tv.start('beer-die-seated', FOUR, { real: true });
  const type = (keys: string) => {
    tv.type(keys);
    party.clock.pass(5000);
  };
  return { party, tv, edit, type };
}

test('a smaller pour, a limit that bites and lifts again, and a pass', async () => {
  const { party, tv, edit, type } = await seated(0.5);
  edit('Cleo', { limit: 0.2 });
  edit('Dev', { drink: 'none', dares: false });
  type(SIP);
  expect(served(tv)).toEqual(['1/10 of a glass', '1 for the tally']);
  type(SIP + SIP);
  expect(dares(ENGLISH)).toContain(served(tv)[0]);
  expect(callOn(tv)).not.toMatch(/sip/i);

  type('zz');
  expect(served(tv)[0]).toBe('1/10 of a glass');

  tv.send({ type: 'pass', player: 2 }, { type: 'set-pour', pour: 0.5 });
  expect(served(tv)).toEqual(['1 for the tally']);
  expect(party.actions.at(-1)).toMatchObject({ meta: { passed: [2] } });
  expect(tv.match.action).toEqual(party.actions.at(-1));
  type(SIP);
  expect(served(tv)[0]).toBe('1/10 of a glass');
});

test('a limit counts tonight’s earlier matches, after a restart too', async () => {
  const { party, edit, type } = await seated();
  edit('Cleo', { limit: 0.3 });
  type(SIP);
  party.tv.send({ type: 'leave' });
  const tv = await party.restart();
  tv.start('beer-die-seated', FOUR, { real: true });
  tv.type(SIP);
  expect(served(tv)).toEqual(['1/10 of a glass', '1/5 of a glass']);
});

test('the call and the penalties are worded again when the night turns dry, or the language changes', async () => {
  const { party, tv, type } = await seated();
  type(SIP);
  party.wording = (dry) => wordingOf('de', dry);
  party.host.refresh();
  expect(callOn(tv)).toMatch(/Schluck/);
  tv.send({ type: 'set-dry', dry: true });
  expect(callOn(tv)).not.toMatch(/Schluck/);
  expect(dares(wordingOf('de', true))).toEqual(expect.arrayContaining(served(tv)));
});

test('a penalty leaves the screen after 12 seconds, and can still be passed on', async () => {
  const { party, tv } = await seated();
  tv.type(`${SIP}1`);
  party.clock.pass(12_000);
  expect(tv.presentation.round.fresh).toBe(false);
  tv.send({ type: 'pass', player: 3 }, { type: 'pass', player: 0 });
  expect(party.actions.map(({ meta }) => meta?.passed)).toEqual([undefined, [3], undefined]);
});

test('a pass stands when an earlier entry is corrected', async () => {
  const { party, tv, type } = await seated();
  const cleo = party.phone('Cleo');
  type(SIP);
  cleo.press('Pass');
  tv.correct(0, { type: 'throw', result: 'out' });
  expect(party.actions[1]).toMatchObject({ meta: { passed: [2] } });
  expect(served(tv)).toEqual(['1/5 of a glass']);
  cleo.press('My count');
  expect(cleo.panel.detail).toBe('Nothing so far tonight.');
});

test('a phone is told its holder’s penalty and count, and nobody else’s', async () => {
  const { party, tv, type } = await seated();
  const [ann, cleo, eve] = ['Ann', 'Cleo', 'Eve'].map((name) => party.phone(name));
  type(SIP);
  expect(cleo.panel.detail).toMatch(/For you: 100\sml of cider$/);
  cleo.press('My count');
  expect(cleo.panel.detail).toMatch(/^100\sml of cider tonight/);
  party.clock.pass(6000);
  expect(cleo.panel.detail).not.toMatch(/tonight/);

  tv.enter({ type: 'substitute', player: 2, name: 'Eve' });
  for (const { panel } of [ann, eve]) expect(JSON.stringify(panel)).not.toMatch(/For you|Pass/);
});

test('a pass or a count while the dice roll concerns what has been shown', async () => {
  const party = await TestParty.open();
  const { tv, clock } = party;
  const ann = party.phone('Ann');
  tv.send({ type: 'set-pour', pour: 1, byTheBook: true });
  tv.start('biscuit', ['Ann', bot('Hops')]);
  const annDrinks = () => tv.match.events.some(({ type, players }) => type === 'drinks' && players.includes(0));
  while (tv.presentation.revealed || !annDrinks() || !ann.extras.includes('Pass')) {
    if (tv.labels.length > 0) tv.press(tv.labels.at(-1));
    else clock.next();
  }
  const count = () => (ann.press('My count'), ann.panel.detail);
  ann.press('Pass');
  expect(party.actions.at(-1).meta.passed).toBeUndefined();
  expect(party.actions.filter(({ meta }) => meta?.passed)).toHaveLength(1);
  const hidden = count();
  clock.until(() => tv.presentation.revealed);
  expect(ann.extras).toContain('Pass');
  expect(count()).not.toBe(hidden);
});

test('bots drink nothing', async () => {
  const { tv, clock } = await TestParty.open();
  tv.start('biscuit', [bot('Hops'), bot('Pip')]);
  while (clock.next()) expect(tv.presentation.round).toBeUndefined();
  expect(tv.match.outcome).toBeDefined();
});
