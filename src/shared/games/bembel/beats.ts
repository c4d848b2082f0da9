import type { Beat } from '../../match/beats.ts';
import type { Call } from '../../match/calls.ts';
import type { MatchView } from '../../match/messages.ts';
import { rollBeats, type RollMotion } from '../../match/tray-dice.ts';
import type { Trajectory } from '../../physics/trajectory.ts';
import type { Wording } from '../../text/index.ts';
import type { BembelEvent, BembelState, CanId, Move } from './types.ts';

export type Motion =
  | RollMotion
  /** A can hops square by square, or leaps out of its depot, and knocks aside any can that it strikes. */
  | { type: 'hop'; side: number; move: Move }
  /** The struck can pours half into the striker's glass, and then goes to its depot or is crushed. */
  | { type: 'pour'; victim: CanId; side: number; move: Move };

const SECONDS = { hop: 0.16, leap: 0.5, pour: 2.4 };

export const hopsOf = ({ from, to }: Move): number => (typeof from === 'number' ? to - from : 1);

export function beats(
  view: MatchView<BembelState, BembelEvent, Trajectory[]>,
  call: Call | undefined,
  words: Wording,
): Beat<Motion>[] {
  const moved = view.events.find((event) => event.type === 'moved');
  if (!moved) return rollBeats(view, words);
  const { side, move } = moved;
  const hops = hopsOf(move);
  const hop: Beat<Motion> = {
    seconds: hops === 1 ? SECONDS.leap : hops * SECONDS.hop,
    motion: { type: 'hop', side, move },
  };
  if (!move.strikes) return [hop];
  return [hop, { seconds: SECONDS.pour, motion: { type: 'pour', victim: move.strikes, side, move }, call }];
}
