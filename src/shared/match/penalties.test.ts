import { expect, test } from 'vitest';
import { FORMAT, type MatchRecord, type Setup } from '../engine/record.ts';
import { replay } from '../engine/referee.ts';
import { isRefusal } from '../engine/rules.ts';
import type { GameId } from '../games/index.ts';
import { GAMES } from '../games/registry.ts';
import { penaltiesOf, type Penalty } from './penalties.ts';
import { botSetup } from './seats.ts';

/** The penalties of each action, at a table of four. */
function penalties(game: GameId, actions: MatchRecord['actions'], options?: Setup['options']): Penalty[][] {
  const found: Penalty[][] = [];
  const end = replay(GAMES[game].rules, { format: FORMAT, ...botSetup(game), options, actions }, (entry) =>
    found.push(penaltiesOf(GAMES[game].penalties, entry)),
  );
  if (isRefusal(end)) throw new Error(end.refused);
  return found;
}

const ofTeam = (glasses: number): Penalty[] => [2, 3].map((player) => ({ player, glasses }));
const PLINKS = { type: 'throw', result: 'caught', plinks: 2 };

test('seated sips are shares of the house’s cup, and a flick gives one back', () => {
  const actions = [PLINKS, { type: 'flick', team: 1 }];
  expect(penalties('beer-die-seated', actions, { flicks: true, sipsInCup: 4 })).toEqual([ofTeam(0.5), ofTeam(-0.25)]);
});

test('whoever passed is left out', () => {
  expect(penalties('beer-die-seated', [{ ...PLINKS, meta: { passed: [2] } }])).toEqual([[{ player: 3, glasses: 0.4 }]]);
});

test('a kill and fill is a whole glass', () => {
  const actions = [
    { type: 'call', team: 0, guess: 'high', face: 6 },
    { type: 'toss', landed: 'far', end: 'cup', cup: 2 },
  ];
  expect(penalties('beer-die-standing', actions)).toEqual([[], ofTeam(1)]);
});

test('a Biscuit drink is a mouthful', () => {
  const actions = [
    { type: 'roll', dice: [3, 4] },
    { type: 'roll', dice: [1, 1] },
  ];
  expect(penalties('biscuit', actions).at(-1)).toEqual([0, 1, 2, 3].map((player) => ({ player, glasses: 0.1 })));
});

test('a Bembel strike is half a can', () => {
  const events = [{ type: 'struck', rule: 'BE-5', player: 1 }];
  expect(penaltiesOf(GAMES.bembel.penalties, { action: { type: 'move' }, events, state: {} })).toEqual([
    { player: 1, glasses: 0.5 },
  ]);
});
