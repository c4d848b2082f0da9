import { expect, test } from 'vitest';
import { testMatch, type TestMatch } from '../../testing.ts';

const call = { type: 'call', team: 0, guess: 'high', face: 4 };
/** Players 0 and 1 are to toss. */
const standing = (options = {}): TestMatch => testMatch('beer-die-standing', 4, options, [call]);

const toss = (landed: string, end: string, facts = {}): object => ({ type: 'toss', landed, end, ...facts });
const kick = (end: string, fifa = {}, facts = {}): object =>
  toss('off', end, { fifa: { kicker: 2, ...fifa }, ...facts });
const caught = toss('far', 'caught');
const drop = (facts = {}): object => toss('far', 'dropped', facts);
const tink = drop({ tink: true });
const sink = toss('far', 'cup', { cup: 3 });
const selfSink = toss('line', 'cup', { by: 1, cup: 0, low: true });
const blitz = (facts = {}): object => ({ type: 'blitz', ...facts });
const dry = [0, 0, 0, 0];

test.each<[string, object, object[], object]>([
  ['ST-2 a retoss changes nothing', {}, [caught, { type: 'retoss' }], { turn: 1, awaiting: 'toss' }],
  ['ST-3 out of plastic is sunk', { cups: 'plastic' }, [toss('far', 'caught', { cup: 2 })], { score: [3, 0] }],
  ['ST-3 out of a tosser’s glass is an own tink', {}, [drop({ cup: 1 })], { score: [0, 0], beers: dry }],
  ['ST-4 a low self-sink still counts', {}, [selfSink], { awaiting: 'forfeit', turn: 1, beers: dry }],
  ['ST-4 it uses up the toss', {}, [selfSink, { type: 'forfeit', accept: true }, caught], { turn: 2 }],
  [
    'ST-4 declining on the last toss of a round',
    {},
    [caught, selfSink, { type: 'forfeit', accept: false }],
    { winners: [2, 3], skunk: false },
  ],
  [
    'ST-5 low is dead even in a cup',
    {},
    [toss('short', 'cup', { cup: 2, low: true }), toss('far', 'cup', { cup: 0, low: true })],
    { score: [0, 0], beers: dry },
  ],
  ['ST-6 a sink survives fouls and own tinks', {}, [{ ...sink, ownTink: true, contact: 'tackle' }], { score: [3, 0] }],
  [
    'ST-6 back into a tosser’s cup',
    {},
    [toss('far', 'cup', { cup: 1 }), kick('cup', {}, { cup: 1 })],
    { score: [0, 0], beers: [0, 2, 0, 0], toGo: [5, 5] },
  ],
  ['ST-7 a field goal is two', {}, [drop({ fieldGoal: true })], { score: [2, 0] }],
  ['ST-7 a fair pick', { picks: true }, [drop({ contact: 'pick' })], { score: [1, 0] }],
  [
    'ST-7 a fair tackle',
    { extremeBobbles: true },
    [drop({ contact: 'tackle', bobble: 'accidental' })],
    { score: [1, 0] },
  ],
  [
    'ST-7 only accidental bobbles',
    { bobbles: 'accidental' },
    [
      { ...caught, bobble: 'accidental' },
      { ...caught, bobble: 'deliberate', tink: true },
    ],
    { score: [2, 0] },
  ],
  ['ST-7 no bobbles', { bobbles: 'none' }, [{ ...caught, bobble: 'accidental' }], { score: [1, 0] }],
  [
    'ST-8 three touches, and bobbles and contact aside',
    { bobbles: 'none' },
    [kick('caught', { kicks: 3, part: 'head' }, { bobble: 'deliberate', contact: 'tackle', ownTink: true })],
    { score: [0, 1], fifas: [0, 1], toGo: [4, 5] },
  ],
  [
    'ST-8 dropped off the table or a cup',
    {},
    [kick('dropped', { table: true }), kick('dropped', {}, { cup: 3 })],
    { score: [2, 0], fifas: [0, 0] },
  ],
  ['ST-9 the count carries over', {}, [tink, tink, caught, caught, tink], { toGo: [5, 4], beers: [0, 0, 1, 1] }],
  [
    'ST-9 a sink is one beer, whatever the count',
    {},
    [tink, tink, caught, caught, sink],
    { toGo: [5, 4], beers: [0, 0, 1, 1] },
  ],
  ['ST-9 a sink in a short match', { target: 9 }, [sink], { toGo: [5, 3] }],
  [
    'ST-9 winning points count too',
    { target: 5 },
    [tink, tink, caught, caught, drop()],
    { over: true, beers: [0, 0, 1, 1], toGo: [5, 5] },
  ],
  ['ST-10 the owner spits', { spitFives: true }, [sink], { awaiting: 'spit', turn: 3 }],
  ['ST-10 a safe spit', { spitFives: true }, [sink, { type: 'spit', face: 4 }], { beers: [0, 0, 1, 1], turn: 1 }],
  ['ST-10 not after the winning sink', { spitFives: true, target: 3 }, [sink], { over: true }],
  [
    'ST-10 not after a blitz or a dead sink',
    { spitFives: true },
    [blitz({ cup: 2 }), toss('line', 'cup', { cup: 2 })],
    { awaiting: 'toss', beers: [0, 0, 2, 0] },
  ],
  ['ST-11 the partner may blitz first', {}, [blitz({ by: 1 })], { blitzed: [false, true, false, false], turn: 0 }],
  ['ST-12 one point is no skunk', { target: 2 }, [kick('caught'), sink], { winners: [0, 1], skunk: false }],
  [
    'a false flag is no flag',
    {},
    [toss('off', 'dropped', { tink: false, ownTink: false, fieldGoal: false, low: false })],
    { turn: 1 },
  ],
])('%s', (_, options, actions, verdict) => {
  expect(standing(options).verdict(...actions)).toMatchObject(verdict);
});

test.each<[string, object, object]>([
  ['low', {}, kick('caught', {}, { low: true })],
  ['line', {}, toss('line', 'dropped', { cup: 0 })],
  ['off', {}, toss('off', 'dropped')],
  ['stayed', { bobbles: 'none' }, toss('far', 'stayed', { tink: true, bobble: 'deliberate' })],
  ['caught', {}, { ...caught, bobble: 'deliberate' }],
  ['pick', {}, drop({ contact: 'pick' })],
  ['moving-pick', { picks: true }, drop({ contact: 'moving-pick' })],
  ['tackle', { extremeBobbles: true }, drop({ contact: 'tackle' })],
  ['tackle', {}, drop({ contact: 'tackle', bobble: 'accidental' })],
  ['kick-not-caught', {}, kick('dropped')],
  ['kick-not-caught', {}, kick('stayed', { table: true })],
  ['kick-own-tink', {}, kick('dropped', { table: true }, { ownTink: true })],
  ['caught-by-kicker', {}, kick('caught', {}, { defender: 2 })],
  ['too-many-kicks', {}, kick('caught', { kicks: 4 })],
  ['not-foot-or-head', {}, kick('caught', { part: 'other' })],
])('no point: %s', (reason, options, action) => {
  expect(standing(options).verdict(action)).toMatchObject({ score: [0, 0], fifas: [0, 0] });
  expect(standing(options).events(action).at(-1)).toMatchObject({ type: 'no-point', reason });
});

test('ST-1 nobody has the turn before the call', () => {
  const game = testMatch('beer-die-standing', 4);
  expect(game.verdict()).toMatchObject({ awaiting: 'call', turn: null });
  expect(game.verdict({ ...call, team: 1, guess: 'low', face: 3 })).toMatchObject({ turn: 2 });
  expect(game.refusal(caught)).toContain('waiting for "call"');
});

test('ST-4 the partner owes a forfeit for their own cup only', () => {
  expect(standing().events(selfSink).at(-1)).toMatchObject({ type: 'self-sink', owing: [1, 0] });
  expect(
    standing()
      .events({ ...selfSink, cup: 1 })
      .at(-1),
  ).toMatchObject({ owing: [1] });
});

test.each<[string, object, object[]]>([
  ['other team’s toss', {}, [drop({ by: 2 })]],
  ['already tossed', {}, [caught, drop({ by: 0 })]],
  ['already tossed', {}, [caught, blitz({ by: 0 })]],
  ['does not play FIFA', { fifa: false }, [kick('caught')]],
  ['misses the table', {}, [drop({ fifa: { kicker: 2 } })]],
  ['"kicker"', {}, [kick('caught', { kicker: 0 })]],
  ['at least 1', {}, [kick('caught', { kicks: 0 })]],
  ['no field called "kiks"', {}, [kick('caught', { kiks: 2 })]],
  ['either caught or dropped', {}, [toss('off', 'stayed')]],
  ['no cup, tink or field goal', {}, [toss('off', 'dropped', { cup: 0 })]],
  ['no cup, tink or field goal', {}, [toss('off', 'dropped', { tink: true })]],
  ['no cup, tink or field goal', {}, [toss('off', 'dropped', { ownTink: true })]],
  ['no cup, tink or field goal', {}, [toss('off', 'caught', { fieldGoal: true })]],
  ['whose "cup"', {}, [toss('far', 'cup')]],
  ['"how"', {}, [{ ...caught, how: 'trap' }]],
  ['names a "defender"', {}, [{ ...sink, defender: 2 }]],
  ['defending team', {}, [drop({ defender: 1 })]],
  ['only one blitz', {}, [blitz(), blitz()]],
  ['only one blitz', {}, [blitz(), blitz({ by: 1 }), blitz()]],
  ['defender’s cup', {}, [blitz({ cup: 1 })]],
  ['does not spit fives', {}, [sink, { type: 'spit', face: 5 }]],
  ['face of the die', { spitFives: true }, [sink, { type: 'spit', face: 'off' }]],
  ['waiting for "forfeit"', {}, [selfSink, { type: 'retoss' }]],
  ['is missing', {}, [selfSink, { type: 'forfeit' }]],
  ['waiting for "toss"', {}, [call]],
  ['already over', { target: 1 }, [sink, caught]],
  ['"glass" or "plastic"', { cups: 'paper' }, []],
])('refused: %s', (reason, options, actions) => {
  expect(standing(options).refusal(...actions)).toContain(reason);
});

test('a lead of one does not win', () => {
  expect(standing({ target: 1 }).verdict(drop(), caught, drop(), drop())).toMatchObject({ score: [1, 2], over: false });
});
