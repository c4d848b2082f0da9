import { describe, expect, test } from 'vitest';
import { bot, TestParty } from './testing.ts';

const PEOPLE = ['Ann', 'Ben', 'Cleo'];
const losers = ({ actions }: TestParty) => actions.flatMap((action) => (action.type === 'last' ? action.player : []));

/** Plays Biscuit on screen until a 7 is rolling towards a race. */
async function toSeven(players = PEOPLE, withPhones = PEOPLE) {
  const party = await TestParty.open();
  const { tv, clock } = party;
  const phones = withPhones.map((name) => party.phone(name));
  tv.start('biscuit', players);
  while (tv.match.turn.awaiting !== 'last') {
    if (tv.presentation.ready) tv.press(tv.labels.at(-1));
    else clock.next();
  }
  return { party, tv, clock, phones };
}

/** Ann is the Biscuit, and then rolls a 7 with real dice. */
async function realSeven(withPhones = PEOPLE) {
  const party = await TestParty.open();
  const phones = withPhones.map((name) => party.phone(name));
  const referee = party.phone('Ref', 1);
  party.tv.start('biscuit', PEOPLE, { real: true });
  party.tv.type('2516');
  return { party, tv: party.tv, clock: party.clock, phones, referee };
}

describe('BI-7 on screen', () => {
  test('the race starts when the dice lie still, and the slower thumb loses, not the slower connection', async () => {
    const { party, clock, phones } = await toSeven();
    const [ann, ben, cleo] = phones;
    expect(ann.labels).toEqual([]);
    party.ready();
    ben.press('Thumb up!', { shownMs: 300 });
    cleo.press('Thumb up!', { shownMs: 200 });
    clock.pass(700);
    ann.press('Thumb up!', { shownMs: 250, lagMs: 400 });
    clock.pass(700);
    expect(losers(party)).toEqual([1]);
  });

  test('pausing neither restarts a race nor changes its loser', async () => {
    const { party, tv, clock, phones } = await toSeven();
    party.ready();
    phones[0].press('Thumb up!', { shownMs: 900 });
    tv.cover(true);
    phones[1].press('Thumb up!', { shownMs: 300 });
    tv.cover(false);
    expect(tv.presentation.thumbs).toHaveLength(2);
    expect(phones[0].labels).toEqual([]);
    phones[2].press('Thumb up!', { shownMs: 400 });
    tv.cover(true);
    clock.pass(60_000);
    expect(losers(party)).toEqual([0]);
  });

  test('a phone that reloads neither restarts the race nor gets a fresh stopwatch', async () => {
    const { party, clock, phones } = await toSeven();
    const [ann, ben, cleo] = phones;
    party.ready();
    ann.press('Thumb up!', { shownMs: 500 });
    ben.press('Thumb up!', { shownMs: 600 });
    for (const phone of [ann, cleo]) phone.sleep();
    clock.pass(2000);
    for (const phone of [ann, cleo]) phone.client.connect();
    expect(ann.labels).toEqual([]);
    cleo.press('Thumb up!', { shownMs: 100 });
    clock.pass(10_000);
    expect(losers(party)).toEqual([2]);
  });

  test('somebody whose phone is asleep does not race', async () => {
    const { party, clock, phones } = await toSeven();
    phones[2].sleep();
    party.ready();
    phones[0].press('Thumb up!', { shownMs: 500 });
    phones[1].press('Thumb up!', { shownMs: 400 });
    clock.pass(700);
    expect(losers(party)).toEqual([0]);
  });

  test('a lone person loses to the bots by never pressing, and after an undo the room picks', async () => {
    const { party, tv, clock } = await toSeven([bot('Hops', 'hard'), 'Ben', bot('Pip', 'hard')], []);
    party.ready();
    clock.pass(4000);
    expect(losers(party)).toEqual([1]);
    tv.send({ type: 'undo' });
    expect(tv.presentation.prompt.question).toBe('Who was last?');
  });

  test('a lone person beats the bots by pressing at once', async () => {
    const { party, tv, clock } = await toSeven([bot('Hops'), 'Ben', bot('Pip')], []);
    party.ready();
    tv.press('Thumb up!');
    clock.until(() => losers(party).length);
    expect(losers(party)).not.toEqual([1]);
  });

  test('people at the laptop race only if each has a button', async () => {
    const without = await toSeven(PEOPLE, []);
    without.party.ready();
    expect(without.tv.presentation.prompt.question).toBe('Who was last?');

    const { party, tv, clock } = await toSeven(PEOPLE, []);
    tv.send({ type: 'set-buttons', players: [0, 1, 2] });
    party.ready();
    for (const player of [2, 0, 1]) {
      clock.pass(200);
      tv.send({ type: 'choose', prompt: tv.presentation.prompt.id, choice: `thumb-${player}` });
    }
    clock.pass(700);
    expect(losers(party)).toEqual([1]);
  });

  test.each(['before', 'during'])('a substitution that is entered %s a race waits for its end', async (when) => {
    const { party, tv, clock, phones } = await toSeven();
    if (when === 'during') party.ready();
    tv.enter({ type: 'substitute', player: 0, name: 'Dev' });
    party.ready();
    for (const [seat, phone] of phones.entries()) phone.press('Thumb up!', { shownMs: 300 + seat });
    clock.pass(5000);
    expect(party.actions.slice(-2)).toMatchObject([{ type: 'last', player: 2 }, { name: 'Dev' }]);
  });
});

describe('BI-7 at a real table', () => {
  test('the referee names the loser, unless everybody has a phone', async () => {
    const { party, clock, phones, referee } = await realSeven(['Ann', 'Ben']);
    clock.pass(60_000);
    expect(losers(party)).toEqual([]);
    expect(phones.map(({ labels }) => labels)).toEqual([[], []]);
    expect(referee.panel.title).toBe('Who was last?');
    referee.press('Cleo');
    expect(losers(party)).toEqual([2]);
  });

  test('a race in which a thumb stays down names nobody, and is not run again', async () => {
    const { party, tv, clock, phones } = await realSeven();
    phones[0].press('Thumb up!', { shownMs: 300 });
    clock.pass(60_000);
    expect(losers(party)).toEqual([]);
    expect(tv.presentation.thumbs).toBeUndefined();
    expect(tv.labels).toEqual(PEOPLE);
  });

  test('a race that everybody ran on a phone names its loser', async () => {
    const { party, clock, phones, referee } = await realSeven();
    expect(referee.labels).not.toContain('Thumb up!');
    for (const [seat, phone] of phones.entries()) phone.press('Thumb up!', { shownMs: 500 - seat });
    clock.pass(700);
    expect(losers(party)).toEqual([0]);
  });
});
