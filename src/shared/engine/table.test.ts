import { expect, test } from 'vitest';
import { testMatch } from '../games/testing.ts';

const seated = testMatch('beer-die-seated', 4);
const standing = testMatch('beer-die-standing', 4, {}, [{ type: 'call', team: 0, guess: 'high', face: 4 }]);
const thrown = (result, facts = {}) => ({ type: 'throw', result, ...facts });
const toss = { type: 'toss', landed: 'far', end: 'caught' };
const overrule = (facts) => ({ type: 'overrule', ...facts });

test.each([
  ['a score', seated, [overrule({ score: [3, 1] })], { score: [3, 1], drunk: [0, 0], turn: 0 }],
  ['a winning score', seated, [overrule({ score: [2, 7] })], { over: true, winners: [2, 3] }],
  ['a skunk', standing, [overrule({ score: [11, 0] })], { winners: [0, 1], skunk: true }],
  ['the thrower, at no cost', seated, [overrule({ thrower: 3 }), thrown('caught')], { turn: 0, drunk: [0, 0] }],
  ['the tosser, whose partner follows', standing, [overrule({ thrower: 3 }), toss], { turn: 2 }],
  ['a Bembel turn', testMatch('bembel', 3), [overrule({ thrower: 2 })], { awaiting: 'roll', turn: 2 }],
  ['who holds the Biscuit dice', testMatch('biscuit', 3), [overrule({ thrower: 2 })], { awaiting: 'opening', turn: 2 }],
])('TA-1 the table overrules %s', (_, game, actions, verdict) => {
  expect(game.verdict(...actions)).toMatchObject(verdict);
});

test('TA-2 a substitute changes no ruling', () => {
  expect(seated.verdict({ type: 'substitute', player: 0, name: 'Eve' })).toEqual(seated.verdict());
});

test('TA-3 and TA-4 end the match', () => {
  expect(seated.verdict({ type: 'concede', player: 1 })).toMatchObject({ over: true, winners: [2, 3], turn: null });
  expect(testMatch('bembel', 2).verdict({ type: 'concede', player: 0 })).toMatchObject({ winners: [1] });
  expect(standing.verdict({ type: 'abandon' })).toMatchObject({ over: true, winners: [], awaiting: null });
  expect(seated.refusal({ type: 'abandon' }, thrown('caught'))).toBe('The match is already over.');
});

test.each([
  [seated, overrule({}), 'the score, the thrower, or both'],
  [seated, { type: 'concede', player: 4 }, 'not at the table'],
  [testMatch('biscuit', 2), { type: 'concede', player: 0 }, 'nobody can concede'],
  [testMatch('bembel', 2), overrule({ score: [1, 0] }), 'no score'],
])('refused: %#', (game, action, reason) => expect(game.refusal(action)).toContain(reason));
