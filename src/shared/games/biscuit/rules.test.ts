import { expect, test } from 'vitest';
import { range } from '../../lists.ts';
import { judge } from '../index.ts';
import { testMatch, times } from '../testing.ts';

const roll = (a: number, b: number): object => ({ type: 'roll', dice: [a, b] });
const naming = (type: string, player: number): object => ({ type, player });
const join = (after: number): object => ({ type: 'join', name: 'Eve', after });
const give = (...to: number[]): object => ({ type: 'give', to });
const invent = [roll(6, 6), { type: 'invent', text: 'No pointing' }];
const challenge = [roll(2, 1), naming('challenge', 2)];

const opening = testMatch('biscuit', 4);
/** Player 0 is the Biscuit, and rolls. */
const game = testMatch('biscuit', 4, {}, [roll(3, 4)]);

test.each<[string, object[], object]>([
  ['BI-1 the 7 that finds the Biscuit costs nothing', [], { biscuit: 0, turn: 0, drinks: [0, 0, 0, 0] }],
  ['BI-2 3-6 is a three and a nine', [roll(3, 6)], { biscuit: null, drinks: [1, 0, 0, 1] }],
  ['BI-2 with no Biscuit a 3 is free', [roll(3, 1), roll(3, 5)], { drinks: [1, 0, 0, 0], turn: 2 }],
  ['BI-2 a total of 3 is no three', [roll(1, 2)], { biscuit: 0, awaiting: 'challenge' }],
  ['BI-4 a rule is kept', invent, { rules: ['No pointing'], turn: 1 }],
  [
    'BI-4 a rule is broken in mid-roll',
    [...invent, roll(2, 2), { type: 'broke', player: 3, rule: 0 }],
    { drinks: [0, 0, 0, 1], awaiting: 'give', turn: 1 },
  ],
  ['BI-5 drinks are split freely', [roll(4, 4), give(1, 3, 1, 1)], { drinks: [0, 3, 0, 1], turn: 1 }],
  ['BI-6 the rival rolls first', challenge, { awaiting: 'rival-roll', turn: 2 }],
  ['BI-6 then the roller', [...challenge, roll(1, 1)], { awaiting: 'challenger-roll', turn: 0 }],
  [
    'BI-6 the rival loses, and nothing else counts',
    [...challenge, roll(3, 3), roll(5, 6)],
    { drinks: [0, 0, 5, 0], biscuit: 0, turn: 1 },
  ],
  ['BI-6 a tie is free', [...challenge, roll(3, 4), roll(1, 6)], { drinks: [0, 0, 0, 0], awaiting: 'roll' }],
  ['BI-7 the slowest takes over', [roll(1, 6), naming('last', 2)], { biscuit: 2, drinks: [0, 0, 1, 0], turn: 1 }],
  ['BI-8 5-5 is only a double', [roll(5, 5)], { awaiting: 'give', drinks: [0, 0, 0, 0] }],
  ['BI-9 the dice go round', times(5, roll(2, 6)), { turn: 1, drinks: [0, 0, 0, 0] }],
  ['BI-10 a nomination in mid-roll', [roll(2, 2), naming('nominate', 3)], { biscuit: 3, awaiting: 'give' }],
  ['BI-11 a leaver hands on the dice and the title', [naming('leave', 0)], { biscuit: null, turn: 1 }],
  ['BI-11 a leaver keeps their tally', [roll(1, 1), naming('leave', 2), roll(1, 1)], { drinks: [2, 2, 1, 2], turn: 3 }],
  ['BI-11 an index is never reused', [naming('leave', 3), join(2), roll(4, 5)], { drinks: [0, 0, 0, 0, 1] }],
  [
    'the end lets drinks lapse',
    [roll(5, 5), { type: 'end' }],
    { over: true, winners: [], awaiting: null, turn: null, drinks: [0, 0, 0, 0] },
  ],
])('%s', (_, actions, verdict) => {
  expect(game.verdict(...actions)).toMatchObject(verdict);
});

test('BI-1 the opening goes round again, by the current seating', () => {
  const verdict = opening.verdict(naming('leave', 0), join(3), ...times(4, roll(3, 3)));
  expect(verdict).toMatchObject({ awaiting: 'opening', turn: 1, drinks: [0, 0, 0, 0, 0] });
});

test('events say who drinks and why, the Biscuit first', () => {
  expect(game.events(roll(3, 6))).toEqual([
    { type: 'rolled', rule: 'BI-9', player: 0, dice: [3, 6] },
    { type: 'drinks', rule: 'BI-2', cause: 'three', players: [0], drinks: 1 },
    { type: 'relieved', rule: 'BI-2', player: 0 },
    { type: 'drinks', rule: 'BI-8', cause: 'right', players: [3], drinks: 1 },
    { type: 'passed', rule: 'BI-9', to: 1 },
  ]);
});

test.each<[string, unknown[]]>([
  ['to yourself', [roll(2, 2), give(0, 1)]],
  ['2 drinks to give out, not 3', [roll(2, 2), give(1, 1, 1)]],
  ['no player 4', [roll(2, 2), give(1, 4)]],
  ['challenge yourself', [roll(1, 2), naming('challenge', 0)]],
  ['has left', [naming('leave', 2), naming('nominate', 2)]],
  ['has left', [naming('leave', 2), join(2)]],
  ['must not be blank', [roll(6, 6), { type: 'invent', text: ' ' }]],
  ['must not be blank', [{ type: 'join', name: '', after: 0 }]],
  ['Nobody has invented', [{ type: 'broke', player: 0, rule: 0 }]],
  ['no invented rule 1', [...invent, { type: 'broke', player: 0, rule: 1 }]],
  ['before anyone joins', [roll(1, 2), join(0)]],
  ['before anyone leaves', [...challenge, naming('leave', 3)]],
  ['2 players must stay', [naming('leave', 1), naming('leave', 2), naming('leave', 3)]],
  ['table is full', times(21, join(0))],
  ['waiting for "last"', [roll(2, 5), roll(2, 5)]],
  ['already over', [{ type: 'end' }, { type: 'end' }]],
  ['"dice', [{ type: 'roll', dice: [1] }]],
  ['must be an object', [null]],
  ['must be an object', [{ type: 'end', meta: null }]],
  ['"type" in the action must be', [{ type: 'toss' }]],
])('refused: %s', (reason, actions) => {
  expect(game.refusal(...actions)).toContain(reason);
});

test('BI-10 nobody is nominated during the opening', () => {
  expect(opening.refusal(naming('nominate', 1))).toContain('rolling a 7');
});

test('the setup takes 2 to 24 players and no options', () => {
  expect(testMatch('biscuit', 1).refusal()).toContain('2 to 24');
  expect(testMatch('biscuit', 25).refusal()).toContain('2 to 24');
  expect(testMatch('biscuit', 24, { target: 3 }).refusal()).toContain('no field called "target"');
});

test('a long game keeps every rule and every guest', () => {
  const texts = range(1000).map((rule) => `Rule ${rule}`);
  const actions = texts.flatMap((text, rule) => [
    roll(6, 6),
    { type: 'invent', text },
    join(0),
    { type: 'broke', player: 4 + rule, rule },
    naming('leave', 4 + rule),
  ]);
  expect(judge(game.record(...actions))).toMatchObject({ rules: texts, drinks: [0, 0, 0, 0, ...times(1000, 1)] });
  expect(game.events(...actions, { type: 'broke', player: 0, rule: 300 })[0]).toMatchObject({ text: 'Rule 300' });
});
