import { FACES, isRefusal, type Player } from '../../engine/rules.ts';
import { nth, range } from '../../lists.ts';
import type { Level } from '../../match/seats.ts';
import { pick, seeded } from '../../random.ts';
import { distinctMoves } from './board.ts';
import { chooseMove } from './bot.ts';
import { bembel } from './rules.ts';
import type { BembelAction, BembelOptions } from './types.ts';

export interface Duel {
  levels: [Level, Level];
  options: BembelOptions;
  /** The two levels take every other seat. */
  players: number;
  matches: number;
  seed: string;
}

/** The winners of a match between bots. Its die is a plain draw, which is quicker than a throw and as fair. */
function play(seats: Level[], options: BembelOptions, seed: string): Player[] {
  const [die, whim] = [seeded(seed, 'die'), seeded(seed, 'whim')];
  let state = bembel.start(seats.length, options);
  while (!isRefusal(state)) {
    const outcome = bembel.outcome(state);
    if (outcome) return outcome.winners;

    const { phase } = state;
    let action: BembelAction;
    if (phase.awaiting === 'move') {
      const moves = distinctMoves(state, phase.side, phase.moves);
      const level = nth(seats, nth(state.movers, phase.side));
      const { can } = moves.length === 1 ? nth(moves, 0) : chooseMove(state, phase.side, moves, level, whim);
      action = { type: 'move', can };
    } else action = { type: 'roll', dice: [pick(die, FACES)] };
    const ruling = bembel.apply(state, action);
    state = isRefusal(ruling) ? ruling : ruling.state;
  }
  throw new Error(state.refused);
}

/** The share of matches that the first level wins, ties between the levels aside. They swap seats after each match. */
export function winShare({ levels, options, players, matches, seed }: Duel): number {
  let won = 0;
  let decided = 0;
  for (const match of range(matches)) {
    const seats = range(players).map((seat) => nth(levels, (seat + match) % 2));
    const winners = new Set(play(seats, options, `${seed}/${match}`).map((player) => nth(seats, player)));
    if (winners.size > 1) continue;
    decided++;
    if (winners.has(levels[0])) won++;
  }
  return won / decided;
}
