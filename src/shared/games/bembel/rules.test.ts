import { expect, test } from 'vitest';
import { isRefusal } from '../../engine/rules.ts';
import { rule } from '../../engine/referee.ts';
import { testMatch, times } from '../testing.ts';
import { nth } from '../../lists.ts';
import { bembel } from './rules.ts';
import { COLOURS, type BembelState, type Can, type Mode, type Place } from './types.ts';

const roll = (face: number): object => ({ type: 'roll', dice: [face] });
const move = (can: number): object => ({ type: 'move', can });
const half = (at: Place): Can => ({ at, ml: 250 });
const gone: Can = { at: 'gone', ml: 0 };

/** Side 0 is to roll. In `each`, all sides share one colour. */
function position(sides: (Place | Can)[][], mode: Mode = 'classic'): BembelState {
  return {
    mode,
    sides: sides.map((cans, side) => ({
      colour: nth(COLOURS, mode === 'each' ? 0 : side),
      players: [side],
      cans: cans.map((can) => (typeof can === 'object' ? can : { at: can, ml: 500 })),
    })),
    phase: { awaiting: 'roll', side: 0, misses: 0 },
    movers: sides.map((_, side) => side),
    drunk: sides.map(() => 0),
  };
}

function play(start: BembelState, ...actions: object[]): object {
  let state = start;
  for (const action of actions) {
    const entry = rule(bembel, state, action);
    if (isRefusal(entry)) return entry;
    state = entry.state;
  }
  const at = state.sides.map(({ cans }) => cans.map((can) => can.at));
  return { ...bembel.turn(state), ...bembel.outcome(state), ...bembel.verdictFields(state), at };
}

const tied = position([[39], [43]]);
const tie = [roll(1), move(0)];

test.each<[string, BembelState, object[], object]>([
  ['BE-2 a finished side is skipped', position([[5], [43, gone], [5]]), [roll(1), move(0)], { player: 2 }],
  [
    'BE-3 the tries cannot move a can in the house',
    position([[40, 'depot'], [5]]),
    [roll(1), roll(2)],
    { awaiting: 'roll', player: 0 },
  ],
  ['BE-4 the start square comes before a strike', position([[0, 9], [1]]), [roll(2)], { movable: [0] }],
  ['BE-4 entering comes before a strike', position([[5, 'depot', half('depot')], [1]]), [roll(6)], { movable: [1, 2] }],
  [
    'BE-4 any strike will do',
    position([
      [9, 13, 20],
      [1, 5],
    ]),
    [roll(2)],
    { movable: [0, 1] },
  ],
  ['BE-4 otherwise any can, in the house too', position([[5, 40, 'depot'], [1]]), [roll(2)], { movable: [0, 1] }],
  [
    'BE-5 a strike across the seam of the ring',
    position([[1], [33]]),
    [roll(2), move(0)],
    { at: [[3], ['depot']], drunk: [250, 0] },
  ],
  ['BE-5 passing is free', position([[9], [0]]), [roll(2), move(0)], { at: [[11], [0]], drunk: [0, 0] }],
  ['BE-6 cans in the house are safe', position([[9], [41, 'depot']]), [roll(2), move(0)], { drunk: [0, 0] }],
  ['BE-6 a roll cannot overshoot', position([[39], [5]]), [roll(5)], { awaiting: 'roll', player: 1 }],
  ['BE-6 nor land on a can in the house', position([[39, 43], [5]]), [roll(4)], { awaiting: 'roll', player: 1 }],
  [
    'BE-6 in each, a can slides up to the next',
    position([[39], [43], [5]], 'each'),
    [roll(1), move(0)],
    { at: [[42], [43], [5]] },
  ],
  ['BE-6 in each, the roll must still fit', position([[39], [43], [5]], 'each'), [roll(4)], { player: 2 }],
  ['BE-7 a six rolls again', position([[5], [20]]), [roll(6), move(0)], { awaiting: 'roll', player: 0 }],
  ['BE-7 unless it brought the last can home', position([[36], [20]]), [roll(6), move(0)], { player: 1 }],
  ['BE-7 or allowed no move', position([[39], [20]]), [roll(6)], { player: 1 }],
  [
    'BE-8 the most cider wins, not the first home',
    position([
      [39, gone],
      [half(43), gone],
    ]),
    tie,
    { winners: [0] },
  ],
  ['BE-8 a tie is shared', tied, tie, { winners: [0, 1] }],
  [
    'BE-8 or rolled off, until one is highest',
    tied,
    [...tie, { type: 'roll-off' }, roll(3), roll(3), roll(2), roll(5)],
    { winners: [1] },
  ],
])('%s', (_, start, actions, expected) => {
  expect(play(start, ...actions)).toMatchObject(expected);
});

test.each<[string, BembelState, object[]]>([
  ['start square', position([[0, 9], [1]]), [roll(1), move(1)]],
  ['out of the depot', position([[5, 'depot'], [1]]), [roll(6), move(0)]],
  ['must do so', position([[9, 20], [1]]), [roll(2), move(1)]],
  ['cannot move a 2', position([[5, 43], [1]]), [roll(2), move(1)]],
  ['no can 1', position([[5], [1]]), [roll(2), move(1)]],
  ['waiting for "move"', position([[5], [1]]), [roll(2), roll(2)]],
  ['waiting for "roll"', position([[5], [1]]), [{ type: 'roll-off' }]],
  ['already over', tied, [...tie, roll(1)]],
  ['already over', position([[39], [half(43)]]), [...tie, { type: 'roll-off' }]],
])('refused: %s', (reason, start, actions) => {
  expect(play(start, ...actions)).toEqual({ refused: expect.stringContaining(reason) });
});

test('BE-2 classic goes by colour, and each by the list', () => {
  const colours = ['schorle', 'cola', 'pur'];
  const firstTurn = [roll(6), roll(1), roll(1), ...times(3, roll(1))];
  expect(testMatch('bembel', 3, { colours }).verdict(...firstTurn)).toMatchObject({
    turn: 2,
    sides: [{ players: [2] }, { players: [1] }, { players: [0] }],
  });
  expect(testMatch('bembel', 3, { colours, mode: 'each' }).verdict(...firstTurn)).toMatchObject({ turn: 1 });
});

test('BE-2 a group begins with the winner of the opening, and the others with their first member', () => {
  const game = testMatch('bembel', 4, { mode: 'groups', colours: times(2, 'pur', 'cola') }, [1, 1, 6, 1].map(roll));
  const turns = [0, 1, 2, 3, 4].map((turn) => game.verdict(...times(3 * turn, roll(1))));
  expect(turns).toMatchObject([2, 1, 0, 3, 2].map((turn) => ({ turn })));
});

test.each([
  [4, 4],
  [5, 2],
  [9, 1],
  [16, 1],
])('in each, %i players have %i cans each', (players, cans) => {
  const side = { cans: times(cans, { at: 'depot', ml: 500 }) };
  expect(testMatch('bembel', players, { mode: 'each' }).verdict()).toMatchObject({ sides: times(players, side) });
});

test.each<[string, number, object]>([
  ['2 to 4 players', 1, {}],
  ['2 to 4 players', 5, {}],
  ['2 to 16 players', 17, { mode: 'groups' }],
  ['one colour for each', 3, { colours: ['pur', 'cola'] }],
  ['At most 4 players', 5, { mode: 'each', colours: times(5, 'pur') }],
  ['at least two colours', 2, { mode: 'groups', colours: ['pur', 'pur'] }],
  ['2 each', 5, { mode: 'each', cans: 3 }],
  ['at least 1', 2, { cans: 0 }],
  ['at most 4', 2, { cans: 5 }],
  ['"colours.1"', 2, { colours: ['pur', 'red'] }],
])('the setup is refused: %s', (reason, players, options) => {
  expect(testMatch('bembel', players, options).refusal()).toContain(reason);
});
