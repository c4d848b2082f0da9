import type { Entry } from '../engine/referee.ts';
import type { AnyAction, AnyEvent, Face, Player } from '../engine/rules.ts';
import { cutShortOf } from '../engine/table.ts';
import type { Wording } from '../text/index.ts';

/** An addition to one of a player's figures, such as a throw or a catch. A defender may have gone unnamed. */
export type Credit = [
  player: Player | undefined,
  figure: 'throws' | 'points' | 'sinks' | 'chances' | 'catches',
  amount?: number,
];

/** How the statistics read a game's states and events. The rules have decided everything by then. */
export interface Statistics<State = unknown, Event = AnyEvent> {
  sideOf(state: State, player: Player): number;
  /** By side. Empty in a game without a score. */
  scores(state: State): number[];
  credits(entry: Entry<State, AnyAction, Event>, before: State): Credit[];
  /** Its throws, points, sinks and catches go on the board. */
  ranksThrows?: true;
  /** The winners' score in words, where both scores side by side would not do. */
  wordScore?(score: string, words: Wording): string;
}

/** The faces that an action says were rolled: its dice, a call, a spit, or a die at the bottom of a cup. */
export function facesOf(action: AnyAction): Face[] {
  const { dice = [], face } = action as { dice?: Face[]; face?: Face | 'off' };
  return typeof face === 'number' ? [face] : dice;
}

/** By side, and as the table has given them if it has. */
export const scoresOf = (statistics: Statistics, state: unknown): number[] =>
  cutShortOf(state)?.scores ?? statistics.scores(state);
