import type { Player } from '../../engine/rules.ts';
import type { Credit, Statistics } from '../../match/statistics.ts';
import type { BeerDieState } from './rally/table.ts';
import { teamOf } from './teams.ts';

/** `end` is how the throw ended. */
export const defence = (defender: Player | undefined, end: string | undefined): Credit[] =>
  defender === undefined && end !== 'caught' && end !== 'dropped'
    ? []
    : [
        [defender, 'chances'],
        [defender, 'catches', Number(end === 'caught')],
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
