import type { Level } from '../../match/seats';
import { pick, type Random } from '../../random';
import type { Board, Move } from './types';

export function chooseMove(_board: Board, _side: number, moves: Move[], _level: Level, random: Random): Move {
  return pick(random, moves);
}
