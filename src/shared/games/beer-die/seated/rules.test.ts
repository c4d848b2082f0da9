import { expect, test } from 'vitest';
import { testMatch, times, type TestMatch } from '../../testing.ts';

const seated = (options = {}): TestMatch => testMatch('beer-die-seated', 4, options);
const game = seated({ flicks: true, spectators: true });

const thrown = (result: string, facts = {}): object => ({ type: 'throw', result, ...facts });
const caught = thrown('caught');
const dropped = thrown('dropped');
const whip = thrown('caught', { faults: ['whip'] });
const plunk = thrown('plunk', { cup: 3 });
const spit = (face: unknown): object => ({ type: 'spit', face });
const flick = (team: number): object => ({ type: 'flick', team });
const said = (words: string): object => ({ type: 'said', player: 1, words });
const full = { level: 5, marks: 0 };

test.each<[string, object[], object]>([
  ['SE-1 the Z goes on from whoever threw', [thrown('dropped', { by: 3 })], { turn: 0, drunk: [0, 1], score: [0, 0] }],
  [
    'SE-2 sips run over into a new cup',
    [thrown('out', { plinks: 7 })],
    { drunk: [0, 7], cups: [full, { level: 3, marks: 2 }] },
  ],
  ['SE-2 a chug is what is left', [whip, { type: 'five', player: 1 }], { drunk: [5, 0], cups: [full, full] }],
  [
    'SE-3 both teams flick',
    [thrown('out', { faults: ['whip'], plinks: 2 }), flick(1), flick(0), flick(1)],
    {
      drunk: [0, 0],
      cups: [
        { level: 5, marks: 1 },
        { level: 5, marks: 2 },
      ],
    },
  ],
  ['SE-4 a short heinous is two sips', [thrown('heinous', { faults: ['short'], plinks: 0 })], { drunk: [2, 0] }],
  ['SE-5 off the cup saves only the last plink', [thrown('caught', { plinks: 3, offCup: true })], { drunk: [0, 2] }],
  [
    'SE-6 the thrower is the last to touch, after their sips',
    [thrown('stayed', { face: 5, faults: ['whip'] })],
    { drunk: [5, 0], cups: [full, full] },
  ],
  ['SE-6 other faces are free', [thrown('stayed', { face: 4, touchedBy: 2 })], { drunk: [0, 0] }],
  [
    'SE-7 a plunk waives sips and plinks',
    [thrown('plunk', { by: 1, cup: 2, faults: ['stood'], plinks: 6 })],
    { drunk: [0, 5], plunks: [0, 1, 0, 0], score: [0, 0], awaiting: 'spit', turn: 2 },
  ],
  ['SE-7 a shallow plunk is one more cup', [thrown('plunk', { cup: 2, shallow: true, face: 1 })], { drunk: [0, 10] }],
  ['SE-8 off the table is one more chug', [plunk, spit('off')], { drunk: [0, 10], awaiting: 'throw', turn: 2 }],
  ['SE-8 a safe spit', [plunk, spit(6)], { drunk: [0, 5], awaiting: 'throw' }],
  [
    'SE-9 a spill ignores the old cups and the plinks',
    [thrown('out', { plinks: 2 }), thrown('spill', { by: 1, plinks: 3, cup: 2 })],
    { drunk: [1, 12], cups: [{ level: 4, marks: 1 }, full] },
  ],
  [
    'SE-10 an own cup is a chug and no plunk',
    [thrown('own-cup', { plinks: 1 })],
    { drunk: [5, 1], plunks: [0, 0, 0, 0], awaiting: 'throw' },
  ],
  ['SE-11 a thrower’s cup stops the point', [thrown('dropped', { ownPlink: true })], { score: [0, 0], drunk: [0, 0] }],
  ['SE-11 out is no point', [thrown('out')], { score: [0, 0] }],
  ['SE-11 seven to nil wins', [...times(6, dropped, caught), dropped], { over: true, winners: [0, 1], turn: null }],
  ['SE-11 a lead of two wins', [...times(15, dropped), caught, dropped], { score: [9, 7], winners: [0, 1] }],
  ['SE-12 any case counts, during a spit too', [plunk, said('High FIVE')], { drunk: [5, 5], awaiting: 'spit' }],
  ['SE-12 without words it counts', [{ type: 'said', player: 2 }], { drunk: [0, 5] }],
  ['SE-12 digits and silence do not', [said('5 or 7'), said('')], { drunk: [0, 0] }],
  ['SE-13 a returned die keeps the cycle', [thrown('out', { returnedTo: 1 }), caught], { turn: 3, drunk: [0, 0] }],
  ['SE-13 possession turns the Z round', [{ type: 'possession', player: 2 }, caught], { turn: 0 }],
  ['SE-14 a spectator costs the teams nothing', [{ type: 'spectator', name: 'Eve' }], { drunk: [0, 0], turn: 0 }],
  [
    'a false flag is no flag',
    [thrown('heinous', { ownPlink: false, offCup: false, shallow: false, faults: [] })],
    { drunk: [1, 0] },
  ],
])('%s', (_, actions, verdict) => {
  expect(game.verdict(...actions)).toMatchObject(verdict);
});

test('SE-1 the starter sets the Z', () => {
  const turns = [0, 1, 2, 3, 4].map((throws) => seated({ starter: 3 }).verdict(...times(throws, caught)));
  expect(turns).toMatchObject([3, 1, 2, 0, 3].map((turn) => ({ turn })));
});

test('SE-12 multiples are a table rule', () => {
  expect(seated({ multiples: true }).verdict(said('Fifteen'), said('fifty'))).toMatchObject({ drunk: [10, 0] });
});

test('events say who sips, and why there is no point', () => {
  expect(game.events(thrown('dropped', { faults: ['whip'], how: 'trap', defender: 3 }))).toEqual([
    { type: 'thrown', rule: 'SE-1', player: 0, result: 'dropped', how: 'trap', defender: 3 },
    { type: 'sip', rule: 'SE-4', team: 0, cause: 'whip' },
    { type: 'no-point', rule: 'SE-11', team: 0, reasons: ['whip'] },
  ]);
});

test.each<[string, object[]]>([
  ['only once', [thrown('out', { faults: ['whip', 'whip'] })]],
  ['not heinous', [thrown('heinous', { plinks: 1 })]],
  ['not heinous', [thrown('heinous', { ownPlink: true })]],
  ['at most 9', [thrown('out', { plinks: 10 })]],
  ['"offCup"', [thrown('caught', { offCup: true })]],
  ['"offCup"', [thrown('dropped', { offCup: true, plinks: 1 })]],
  ['"how"', [thrown('caught', { how: 'trap' })]],
  ['whose "cup"', [thrown('plunk')]],
  ['a plunk or a spill', [thrown('own-cup', { cup: 2 })]],
  ['own side', [thrown('spill', { cup: 1 })]],
  ['own side', [thrown('plunk', { by: 2, cup: 3 })]],
  ['"shallow"', [thrown('spill', { shallow: true, face: 1 })]],
  ['which "face"', [thrown('stayed')]],
  ['which "face"', [thrown('plunk', { cup: 2, shallow: true })]],
  ['"face" matters only', [thrown('plunk', { cup: 2, shallow: false, face: 5 })]],
  ['"touchedBy"', [thrown('out', { touchedBy: 0 })]],
  ['"returnedTo"', [thrown('caught', { returnedTo: 0 })]],
  ['thrower or their partner', [thrown('out', { returnedTo: 2 })]],
  ['caught or dropped', [thrown('out', { defender: 2 })]],
  ['defending team', [thrown('caught', { defender: 0 })]],
  ['four players', [thrown('caught', { by: 4 })]],
  ['true or false', [thrown('caught', { ownPlink: null })]],
  ['no sip to flick', [whip, flick(1)]],
  ['no sip to flick', [whip, flick(0), flick(0)]],
  ['no sip to flick', [whip, said('hello'), flick(0)]],
  ['no sip to flick', [thrown('out', { plinks: 6 }), flick(1), flick(1)]],
  ['no sip to flick', [thrown('own-cup', { faults: ['whip'] }), flick(0)]],
  ['Nobody has been plunked', [plunk, spit(5), spit(5)]],
  ['spat first', [plunk, caught]],
  ['spat first', [plunk, { type: 'possession', player: 0 }]],
  ['must not be blank', [{ type: 'spectator', name: ' ' }]],
  ['already over', [...times(6, dropped, caught), dropped, said('five')]],
])('refused: %s', (reason, actions) => {
  expect(game.refusal(...actions)).toContain(reason);
});

test('table rules are off by default', () => {
  expect(seated().refusal(whip, flick(0))).toContain('does not play with flicks');
  expect(seated().refusal({ type: 'spectator', name: 'Eve' })).toContain('does not make spectators drink');
});

test.each([{ target: 0 }, { target: 100 }, { target: 7.5 }, { starter: 4 }, { flicks: null }, { fifa: true }])(
  'the options %j are refused',
  (options) => {
    expect(seated(options).refusal()).toContain(`"${Object.keys(options).join()}"`);
  },
);

test('it takes four to play', () => {
  expect(testMatch('beer-die-seated', 3).refusal()).toContain('4 players');
});
