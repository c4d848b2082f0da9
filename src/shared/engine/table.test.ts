import { expect, test } from 'vitest';
import { correct } from './correction.ts';
import { table } from './testing.ts';

const seated = table('beer-die-seated', 4);
const standing = table('beer-die-standing', 4, {}, [{ type: 'call', team: 0, guess: 'high', face: 4 }]);
const thrown = (result, facts = {}) => ({ type: 'throw', result, ...facts });
const toss = { type: 'toss', landed: 'far', end: 'caught' };
const overrule = (facts) => ({ type: 'overrule', ...facts });

test.each([
  ['a score', seated, [overrule({ score: [3, 1] })], { score: [3, 1], drunk: [0, 0], turn: 0 }],
  ['a winning score', seated, [overrule({ score: [2, 7] })], { over: true, winners: [2, 3] }],
  ['a skunk', standing, [overrule({ score: [11, 0] })], { winners: [0, 1], skunk: true }],
  ['the thrower, at no cost', seated, [overrule({ thrower: 3 }), thrown('caught')], { turn: 0, drunk: [0, 0] }],
  ['the tosser, whose partner follows', standing, [overrule({ thrower: 3 }), toss], { turn: 2 }],
  ['a Bembel turn', table('bembel', 3), [overrule({ thrower: 2 })], { awaiting: 'roll', turn: 2 }],
  ['who holds the Biscuit dice', table('biscuit', 3), [overrule({ thrower: 2 })], { awaiting: 'opening', turn: 2 }],
])('TA-1 the table overrules %s', (_, game, actions, verdict) => {
  expect(game.verdict(...actions)).toMatchObject(verdict);
});

test('TA-2 a substitute changes no ruling', () => {
  expect(seated.verdict({ type: 'substitute', player: 0, name: 'Eve' })).toEqual(seated.verdict());
});

test('TA-3 and TA-4 end the match', () => {
  expect(seated.verdict({ type: 'concede', player: 1 })).toMatchObject({ over: true, winners: [2, 3], turn: null });
  expect(table('bembel', 2).verdict({ type: 'concede', player: 0 })).toMatchObject({ winners: [1] });
  expect(standing.verdict({ type: 'abandon' })).toMatchObject({ over: true, winners: [], awaiting: null });
  expect(seated.refusal({ type: 'abandon' }, thrown('caught'))).toBe('The match is already over.');
});

test.each([
  [seated, overrule({}), 'the score, the thrower, or both'],
  [seated, { type: 'concede', player: 4 }, 'not at the table'],
  [table('biscuit', 2), { type: 'concede', player: 0 }, 'nobody can concede'],
  [table('bembel', 2), overrule({ score: [1, 0] }), 'no score'],
])('refused: %#', (game, action, reason) => expect(game.refusal(action)).toContain(reason));

const plunked = seated.record(thrown('plunk', { cup: 2 }), { type: 'spit', face: 1 }, thrown('dropped'));

test('a correction recomputes what follows, and names what no longer fits', () => {
  const { entries, misfits } = correct(plunked, { index: 0, action: thrown('dropped') });
  expect(entries.at(-1).state).toMatchObject({ score: [1, 1], plunks: [0, 0, 0, 0] });
  expect(misfits).toEqual([{ index: 1, refused: 'Nobody has been plunked, so there is no die to spit.' }]);
});

test('a correction can insert or remove an entry, but must fit itself', () => {
  expect(correct(plunked, { index: 2, action: thrown('caught'), insert: true }).entries.at(-1).state.score).toEqual([
    1, 0,
  ]);
  expect(correct(plunked, { index: 2 }).entries).toHaveLength(2);
  expect(correct(plunked, { index: 1, action: thrown('caught') })).toEqual({
    refused: 'The plunked die must be spat first.',
  });
  expect(correct(plunked, { index: 3 })).toEqual({ refused: 'The match has no entry 4.' });
});
