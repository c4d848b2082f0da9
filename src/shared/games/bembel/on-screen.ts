import { nth } from '../../lists';
import type { OnScreen } from '../../match/on-screen';
import { trayDice } from '../../match/tray-dice';
import type { Trajectory } from '../../physics/trajectory';
import { distinctMoves } from './board';
import { chooseMove } from './bot';
import { bembel } from './rules';
import { TRAY } from './tray';
import type { BembelState } from './types';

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
