import { distinctMoves } from '#shared/games/bembel/board.ts';
import type { BembelEvent, BembelState, Move, Moving } from '#shared/games/bembel/types.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { create } from 'zustand';
import { play } from '../../match/client.ts';
import type { Shown } from '../../match/store.ts';
import type { Motion } from './scene/Tavern.tsx';

export type BembelMatch = Shown<BembelState, BembelEvent, Trajectory[], Motion>;

export interface OpenChoice {
  side: number;
  moves: Move[];
  selected: number;
  select: (index: number) => void;
  make: (index: number) => void;
}

const useSelection = create<{ among?: BembelState; index: number }>(() => ({ index: 0 }));

const distance = ({ from, can }: Move): number => (typeof from === 'number' ? from : -1 - can);

export const movesToChoose = (state: BembelState, { side, moves }: Moving): Move[] =>
  distinctMoves(state, side, moves).toSorted((a, b) => distance(b) - distance(a));

/** The cans that a person is choosing between, foremost first. The board and the prompt share it. */
export function useChoice(match: BembelMatch | undefined): OpenChoice | undefined {
  const selection = useSelection();
  if (!match?.ready || match.view.next !== 'person') return undefined;
  const { state, view } = match;
  if (state.phase.awaiting !== 'move') return undefined;

  const { side } = state.phase;
  const moves = movesToChoose(state, state.phase);
  return {
    side,
    moves,
    selected: selection.among === state ? selection.index : 0,
    select: (index) => useSelection.setState({ among: state, index: (index + moves.length) % moves.length }),
    make(index) {
      const move = moves[index];
      if (move) play(view, { type: 'act', action: { type: 'move', can: move.can } });
    },
  };
}
