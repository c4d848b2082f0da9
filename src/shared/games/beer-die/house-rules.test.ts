import { describe, expect, test } from 'vitest';
import { testMatch, times } from '../testing.ts';

describe('seated', () => {
  const house = (options: object) => testMatch('beer-die-seated', 4, options);
  const thrown = (result: string, facts = {}) => ({ type: 'throw', result, ...facts });
  const plunk = thrown('plunk', { cup: 2, faults: ['whip'] });
  const said = (words?: string) => ({ type: 'said', player: 0, words });

  test('a drop and a plunk score what the house says', () => {
    expect(house({ points: { dropped: 3 } }).verdict(thrown('dropped'))).toMatchObject({ score: [3, 0] });
    expect(house({ points: { dropped: 3 } }).verdict(plunk)).toMatchObject({ score: [0, 0] });
    expect(house({ points: { plunk: 2 } }).verdict(plunk)).toMatchObject({ score: [2, 0], awaiting: 'spit' });
  });

  test('a plunk that wins is drunk but not spat', () => {
    expect(house({ target: 2, points: { plunk: 2 } }).verdict(plunk)).toMatchObject({
      over: true,
      winners: [0, 1],
      drunk: [0, 5],
    });
  });

  test.each([
    [1, true],
    [2, false],
  ])('with a margin of %i, is 1 to 0 a win?', (margin, over) => {
    expect(house({ target: 1, margin }).verdict(thrown('dropped'))).toMatchObject({ over });
  });

  test('a cup holds the house’s sips', () => {
    const fresh = { level: 3, marks: 0 };
    const small = house({ sipsInCup: 3 });
    expect(small.verdict(thrown('out', { plinks: 4 }))).toMatchObject({
      drunk: [0, 4],
      cups: [fresh, { level: 2, marks: 1 }],
    });
    expect(small.verdict(thrown('spill'))).toMatchObject({ drunk: [0, 6], cups: [fresh, fresh] });
  });

  test('the house’s words replace the book’s', () => {
    const own = house({ bannedWords: [' Beer '] });
    expect(own.verdict(said('more BEERS'))).toMatchObject({ drunk: [5, 0] });
    expect(own.verdict(said('five'))).toMatchObject({ drunk: [0, 0] });
    expect(house({ bannedWords: [] }).verdict(said())).toMatchObject({ drunk: [0, 0] });
  });

  test.each([
    [{ margin: 0 }, 'from 1 to 9 points'],
    [{ points: { dropped: 0 } }, 'from 1 to 9 points'],
    [{ points: { sink: 1 } }, 'no field called "sink"'],
    [{ sipsInCup: 2.5 }, 'from 1 to 12 sips'],
    [{ bannedWords: [' '] }, 'must not be blank'],
    [{ bannedWords: times(13, 'beer') }, 'at most 12 words'],
  ])('%j is refused', (options, why) => expect(house(options).refusal()).toContain(why));
});

describe('standing', () => {
  const house = (options: object) =>
    testMatch('beer-die-standing', 4, options, [{ type: 'call', team: 0, guess: 'high', face: 6 }]);
  const toss = (facts = {}) => ({ type: 'toss', landed: 'far', end: 'dropped', ...facts });
  const sink = toss({ end: 'cup', cup: 2 });
  const fifa = toss({ landed: 'off', end: 'caught', fifa: { kicker: 2 } });

  test.each([
    ['plain', toss(), [4, 0]],
    ['tink', toss({ tink: true }), [4, 0]],
    ['field-goal', toss({ fieldGoal: true }), [4, 0]],
    ['sink', sink, [4, 0]],
    ['fifa', fifa, [0, 4]],
    ['failed-fifa', toss({ landed: 'off', fifa: { kicker: 2, table: true } }), [4, 0]],
  ])('%s scores what the house says', (way, action, score) => {
    expect(house({ points: { [way]: 4 } }).verdict(action)).toMatchObject({ score });
  });

  test('a FIFA cannot win by the house’s points and margin', () => {
    expect(house({ target: 3, margin: 3, points: { fifa: 3 } }).verdict(fifa)).toMatchObject({ score: [0, 0] });
    expect(house({ target: 3, margin: 4, points: { fifa: 3 } }).verdict(fifa)).toMatchObject({ score: [0, 3] });
  });

  test.each([
    [1, 0, 1],
    [2, 1, 2],
    [5, 2, 1],
    [6, 3, 2],
  ])('%i points at 2 to a cup are %i beers, with %i to go', (plain, beers, toGo) => {
    expect(house({ pointsInCup: 2, points: { plain } }).verdict(toss())).toMatchObject({
      beers: [0, 0, beers, beers],
      toGo: [2, toGo],
    });
  });

  test.each([
    [8, 11, 7],
    [8, 9, 6],
    [1, 9, 1],
  ])('a sink at %i to a cup, playing to %i, leaves %i to go', (pointsInCup, target, toGo) => {
    expect(house({ pointsInCup, target }).verdict(sink)).toMatchObject({ toGo: [pointsInCup, toGo] });
  });

  test('a forfeit must fit a call', () => {
    expect(house({ forfeit: 'x'.repeat(49) }).refusal()).toContain('at most 48 letters');
  });
});
