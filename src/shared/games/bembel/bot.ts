import { sortBy } from 'es-toolkit';
import { highest, nth, sum } from '../../lists.ts';
import type { BotPick, BotTurn } from '../../match/game.ts';
import type { Level } from '../../match/seats.ts';
import { pick, type Random } from '../../random.ts';
import { makeMove, onRing } from './board.ts';
import { moveId, movesIn } from './choices.ts';
import { prospects } from './prospects.ts';
import type { BembelState, Board, Move } from './types.ts';

type Taste = (board: Board, side: number, move: Move) => number;

/** Spare your own cans, bring one home if you can, and otherwise run with the leader. */
const commonSense: Taste = (_, side, { from, to, strikes }) => {
  if (strikes?.side === side) return -1;
  return onRing(from) ? to : 0;
};

/** How far the move leaves a side ahead of its average rival, in the cider that each can expect to save. */
const foresight: Taste = (board, side, move) => {
  const sides = makeMove(board.sides, side, move);
  const expected = sides.map((each) => prospects(sides, each));
  const own = nth(expected, side);
  return own - (sum(expected) - own) / (sides.length - 1);
};

const TASTES: Record<Level, Taste> = { easy: () => 0, medium: commonSense, hard: foresight };

export function chooseMove(board: Board, side: number, moves: Move[], level: Level, random: Random): Move {
  const best = highest(moves, (move) => TASTES[level](board, side, move));
  return pick(random, best);
}

export function bot({ state, prompt, level }: BotTurn<BembelState>, random: Random): BotPick | undefined {
  if (state.phase.awaiting !== 'move') return undefined;
  const moves = sortBy(movesIn(state, prompt.choices), ['can']);
  return { choice: moveId(chooseMove(state, state.phase.side, moves, level, random)) };
}
