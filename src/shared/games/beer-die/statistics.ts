import type { Player } from '../../engine/rules.ts';
import type { Credit, Statistics } from '../../match/statistics.ts';
import type { BeerDieState } from './rally/table.ts';
import { teamOf } from './teams.ts';

export const defence = (defender: Player | undefined, caught: boolean): Credit[] =>
  defender === undefined
    ? []
    : [
        [defender, 'chances'],
        [defender, 'catches', Number(caught)],
      ];

export const newSinks = (after: number[], before: number[]): Credit[] =>
  after.map((sinks, player) => [player, 'sinks', sinks - (before[player] ?? 0)]);

export const teamStatistics = <State extends BeerDieState, Event>(
  credits: Statistics<State, Event>['credits'],
): Statistics<State, Event> => ({
  sideOf: (_, player) => teamOf(player),
  scores: ({ score }) => score,
  credits,
  ranksThrows: true,
});
