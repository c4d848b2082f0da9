import { describe, expect, test } from 'vitest';
import { judge } from '../games/index.ts';
import { TestParty } from './testing.ts';

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];

async function atRealTable(game: string, players = FOUR, options = {}) {
  const party = await TestParty.open();
  const id = party.tv.start(game, players, { real: true, options });
  return { party, tv: party.tv, verdict: () => judge(party.store.record(id)) };
}

describe('the keypad', () => {
  test('seated: a whole match, with a correction that a later entry does not survive', async () => {
    const { party, tv, verdict } = await atRealTable('beer-die-seated');
    tv.type('2134562111');
    expect(party.actions.map(({ result }) => result).join(' ')).toBe(
      'dropped caught out heinous caught caught dropped caught caught caught',
    );
    tv.type('813');
    expect(tv.presentation.call.title).toContain('A safe spit');
    const dropped = { type: 'throw', result: 'dropped' };
    expect(tv.correct(10, dropped).refused).toMatch(/Entry 12 would no longer fit/);
    expect(party.actions).toHaveLength(12);
    tv.correct(10, dropped, true);
    expect(verdict()).toMatchObject({ score: [3, 0], plunks: [0, 0, 0, 0] });
    tv.type('12121212');
    expect(verdict()).toMatchObject({ over: true, score: [7, 0] });
  });

  test('standing: a whole match, with the table’s own decisions', async () => {
    const { party, tv, verdict } = await atRealTable('beer-die-standing');
    tv.type('1672819122');
    expect(verdict()).toMatchObject({ score: [7, 1] });
    tv.correct(1, { ...party.actions[1], end: 'caught' });
    tv.enter({ type: 'substitute', player: 0, name: 'Eve' });
    expect(tv.presentation.call.title).toBe('Eve comes on');
    tv.enter({ type: 'overrule', score: [5, 2] });
    tv.type('811182');
    expect(verdict()).toMatchObject({ over: true, score: [11, 2] });
    expect(tv.view.tables[0].playing.sides[0]).toMatchObject({ names: ['Eve', 'Ben'], won: true });
  });

  test('Bembel: no press waits for a forced move, and Plunk’s die can replace a lost one', async () => {
    const { party, tv, verdict } = await atRealTable('bembel', ['Ann', 'Ben'], { cans: 1 });
    tv.type('516664');
    party.ready();
    expect(party.actions).toHaveLength(10);
    tv.correct(8, { type: 'roll', dice: [5] });
    expect(verdict()).toMatchObject({ sides: [{ cans: [{ at: 17 }] }, {}] });
    tv.send({ type: 'change-dice', real: false });
    for (party.ready(); tv.match.turn; party.ready()) tv.press(tv.labels[0]);
    expect(verdict()).toMatchObject({ over: true });
  });

  test('Biscuit: one press a die, half an entry taken back, a correction and the end', async () => {
    const { tv, verdict } = await atRealTable('biscuit');
    tv.type('1225456');
    expect(tv.presentation).toMatchObject({ begun: 'turn', prompt: { question: '6 and…' } });
    tv.send({ type: 'back' });
    tv.type('46');
    expect(verdict()).toMatchObject({ biscuit: 1, drinks: [1, 0, 1, 0] });
    tv.correct(3, { type: 'roll', dice: [5, 6] });
    expect(verdict()).toMatchObject({ drinks: [1, 0, 0, 1] });
    tv.press('End game', 'End the game');
    expect(verdict()).toMatchObject({ over: true, winners: [] });
  });

  test('a key counts while a page covers the match', async () => {
    const { party, tv } = await atRealTable('beer-die-seated');
    tv.cover(true);
    tv.type('22');
    expect(party.actions).toHaveLength(2);
  });

  test('a simulated roll stays as it fell once the dice are real', async () => {
    const party = await TestParty.open();
    party.tv.start('bembel', ['Ann', 'Ben']);
    party.tv.press('Swipe to roll');
    party.tv.send({ type: 'change-dice', real: true });
    expect(party.tv.correct(0, { type: 'roll', dice: [6] }).refused).toMatch(/stays as it fell/);
  });
});

describe('the referee’s phone', () => {
  test('enters a whole match, in which keys count in order and a repeated undo counts once', async () => {
    const { party, verdict } = await atRealTable('beer-die-seated', FOUR, { target: 2, margin: 1 });
    const [ann, ben] = [party.phone('Ann'), party.phone('Ben', 1)];
    expect(ann.labels).toEqual([]);
    ben.press('Dropped')();
    ben.press('Undo')();
    expect(party.actions).toHaveLength(1);
    ben.press('Caught');
    ben.press('Dropped');
    expect(verdict()).toMatchObject({ over: true, score: [2, 0] });
    expect(ann.panel.title).toBe('Won by Ann and Ben');
  });

  test('makes a forced Bembel move when that is pressed, and stores no roll', async () => {
    const { party, tv } = await atRealTable('bembel', ['Ann', 'Ben'], { cans: 1 });
    const referee = party.phone('Ref', 1);
    tv.type('516');
    expect(referee.labels).toHaveLength(1);
    referee.press(referee.labels[0])();
    party.clock.pass(10_000);
    expect(party.actions.slice(3)).toMatchObject([{ type: 'move' }]);
  });

  test('loses no roll that arrives before a forced move has played itself', async () => {
    const { party, tv } = await atRealTable('bembel', ['Ann', 'Ben'], { cans: 1 });
    const referee = party.phone('Ref', 1);
    tv.type('51');
    for (const send of [referee.hold('6'), referee.hold('4')]) send();
    expect(party.actions.slice(2)).toMatchObject([{ dice: [6] }, { type: 'move' }, { dice: [4] }]);
  });

  test('cannot finish an entry once it is no longer the referee’s', async () => {
    const { party, tv } = await atRealTable('beer-die-seated');
    const ann = party.phone('Ann', 1);
    ann.press('Plunk…');
    const finish = ann.hold('Cleo');
    tv.send({ type: 'set-referee', phone: ann.client.id });
    finish();
    expect(party.actions).toEqual([]);
    expect([ann.labels, ann.extras]).toEqual([[], ['My count']]);
  });

  test('cannot make a correction on the TV land on another entry', async () => {
    const { party, tv } = await atRealTable('beer-die-seated');
    const referee = party.phone('Ref', 1);
    tv.type('12');
    const { step } = tv.match;
    referee.press('Undo');
    referee.press('Out');
    const refusal = tv.client.send({ type: 'correct', step, correction: { index: 1 }, dropMisfits: false });
    expect(refusal.refused).toMatch(/moved on/);
    expect(party.actions).toHaveLength(2);
  });
});

describe('correcting a substitution', () => {
  async function withSubstitute(name: string) {
    const { party, tv } = await atRealTable('beer-die-seated');
    tv.send({ type: 'add-people', names: ['Finn'] });
    tv.enter({ type: 'substitute', player: 0, name });
    tv.type('1');
    const correct = (player: number, to: string) => tv.correct(0, { type: 'substitute', player, name: to });
    return { party, tv, correct, id: tv.idOf(name) };
  }

  test('to another seat keeps the guest on the roster once', async () => {
    const { party, tv, correct, id } = await withSubstitute('Eve');
    correct(1, 'Eve');
    expect(tv.roster).toEqual([...FOUR, 'Finn', 'Eve']);
    expect(party.actions[0]).toMatchObject({ player: 1, meta: { person: id } });
  });

  test('of a misspelt name renames the guest', async () => {
    const { tv, correct, id } = await withSubstitute('Evw');
    correct(0, 'Eve');
    expect(tv.roster).toEqual([...FOUR, 'Finn', 'Eve']);
    expect([tv.names[0], tv.idOf('Eve')]).toEqual(['Eve', id]);
  });

  test('to a known name takes the stray guest off the roster', async () => {
    const { party, tv, correct } = await withSubstitute('Fin');
    correct(0, 'finn');
    expect(tv.roster).toEqual([...FOUR, 'Finn']);
    expect(party.actions[0]).toMatchObject({ name: 'Finn', meta: { person: tv.idOf('Finn') } });
  });

  test('away from a known person leaves that person as they are', async () => {
    const { tv, correct } = await withSubstitute('Finn');
    correct(0, 'Eve');
    expect(tv.roster).toEqual([...FOUR, 'Finn', 'Eve']);
  });

  test('changes no roster if it is refused', async () => {
    const { tv, correct } = await withSubstitute('Eve');
    expect([correct(9, 'Gus'), correct(0, ' ')]).toEqual([
      { refused: expect.any(String) },
      { refused: expect.any(String) },
    ]);
    expect(tv.roster).toEqual([...FOUR, 'Finn', 'Eve']);
  });
});

test('somebody who has gone home stays gone when a substitute takes their seat', async () => {
  const { tv } = await atRealTable('beer-die-seated');
  tv.send({ type: 'set-presence', people: [tv.idOf('Ann')], presence: 'home' });
  tv.enter({ type: 'substitute', player: 0, name: 'Eve' });
  expect(tv.view.party.nights[0].presence).toMatchObject({ [tv.idOf('Ann')]: 'home', [tv.idOf('Eve')]: 'here' });
});
