import { nth } from '../../lists.ts';
import type { OnScreen } from '../../match/on-screen.ts';
import { trayDice } from '../../match/tray-dice.ts';
import type { Trajectory } from '../../physics/trajectory.ts';
import { distinctMoves } from './board.ts';
import { chooseMove } from './bot.ts';
import { bembel } from './rules.ts';
import { TRAY } from './tray.ts';
import type { BembelState } from './types.ts';

export const bembelOnScreen: OnScreen<BembelState, Trajectory[]> = {
  ...trayDice(TRAY, 1),

  automatic({ state, levelOf }, random) {
    const player = bembel.turn(state)?.player ?? null;
    if (player === null) return undefined;
    const level = levelOf(player);
    const { phase } = state;
    if (phase.awaiting !== 'move') return level && { type: 'roll' };

    const moves = distinctMoves(state, phase.side, phase.moves);
    const move = moves.length === 1 ? nth(moves, 0) : level && chooseMove(state, phase.side, moves, level, random);
    return move && { type: 'act', action: { type: 'move', can: move.can } };
  },
};
