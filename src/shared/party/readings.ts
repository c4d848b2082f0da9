import type { AnyAction, Face, Player } from '../engine/game.ts';
import type { Entry } from '../engine/referee.ts';
import type { SeatedEvent, SeatedState } from '../games/beer-die/seated/types.ts';
import type { StandingEvent, StandingState } from '../games/beer-die/standing/types.ts';
import { teamOf } from '../games/beer-die/teams.ts';
import { saved } from '../games/bembel/board.ts';
import { sideOf } from '../games/bembel/rules.ts';
import type { BembelEvent, BembelState } from '../games/bembel/types.ts';
import type { BiscuitEvent } from '../games/biscuit/types.ts';
import type { GameId } from '../games/ids.ts';

/** Something that goes on a player's account. */
export type Credit = [player: Player, figure: 'throws' | 'points' | 'sinks' | 'chances' | 'catches', amount?: number];

/** How the statistics read a game's states and events. The rules have decided everything by then. */
export interface Reading<State = unknown, Event = unknown> {
  sideOf(state: State, player: Player): number;
  /** By side. Empty in a game without a score. */
  scores(state: State): number[];
  credits(entry: Entry<State, AnyAction, Event>, before: State): Credit[];
}

const defence = (defender: Player | undefined, caught: boolean): Credit[] =>
  defender === undefined
    ? []
    : [
        [defender, 'chances'],
        [defender, 'catches', Number(caught)],
      ];

const newSinks = (after: number[], before: number[]): Credit[] =>
  after.map((sinks, player) => [player, 'sinks', sinks - (before[player] ?? 0)]);

const seated: Reading<SeatedState, SeatedEvent> = {
  sideOf: (_, player) => teamOf(player),
  scores: ({ score }) => score,
  credits: ({ events, state }, before) => [
    ...newSinks(state.plunks, before.plunks),
    ...events.flatMap((event): Credit[] => {
      if (event.type === 'point') return [[event.player, 'points', event.points]];
      if (event.type !== 'thrown') return [];
      return [[event.player, 'throws'], ...defence(event.defender, event.result === 'caught')];
    }),
  ],
};

const standing: Reading<StandingState, StandingEvent> = {
  sideOf: (_, player) => teamOf(player),
  scores: ({ score }) => score,
  credits({ events, state }, before) {
    const tossed = events.find((event) => event.type === 'tossed');
    if (!tossed) return [];
    const { player, toss } = tossed;
    return [
      [player, 'throws'],
      ...defence(toss.defender, toss.end === 'caught'),
      ...newSinks(state.sinks, before.sinks),
      ...events.flatMap((event): Credit[] => {
        if (event.type !== 'points') return [];
        // The defenders score only by a FIFA, which is the kicker's doing.
        const scorer = event.team === teamOf(player) ? player : toss.fifa?.kicker;
        return scorer === undefined ? [] : [[scorer, 'points', event.points]];
      }),
    ];
  },
};

const BEMBEL_ROLLS = new Set(['bid', 'missed', 'stuck', 'rolled']);

const bembel: Reading<BembelState, BembelEvent> = {
  sideOf,
  scores: ({ sides }) => sides.map(saved),
  credits({ events }) {
    const roll = events.find(({ type }) => BEMBEL_ROLLS.has(type));
    return roll && 'player' in roll ? [[roll.player, 'throws']] : [];
  },
};

const biscuit: Reading<unknown, BiscuitEvent> = {
  sideOf: (_, player) => player,
  scores: () => [],
  credits: ({ events }) =>
    events.flatMap((event): Credit[] => (event.type === 'rolled' ? [[event.player, 'throws']] : [])),
};

export const READINGS: Record<GameId, Reading> = {
  bembel,
  'beer-die-seated': seated,
  'beer-die-standing': standing,
  biscuit,
};

/** The faces that an action says were rolled: its dice, a call, a spit, or a die at the bottom of a cup. */
export function facesOf(action: AnyAction): Face[] {
  const { dice = [], face } = action as { dice?: Face[]; face?: Face | 'off' };
  return typeof face === 'number' ? [face] : dice;
}
