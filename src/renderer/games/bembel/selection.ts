import type { Motion } from '#shared/games/bembel/beats.ts';
import { movesIn } from '#shared/games/bembel/choices.ts';
import type { BembelEvent, BembelState, Move } from '#shared/games/bembel/types.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { create } from 'zustand';
import { choose } from '../../match/client.ts';
import type { ShownMatch } from '../../match/shown.ts';

export type BembelMatch = ShownMatch<BembelState, BembelEvent, Trajectory[], Motion>;

export interface OpenChoice {
  side: number;
  moves: Move[];
  selected: number;
  select: (index: number) => void;
  make: (index: number) => void;
}

const useSelection = create<{ prompt?: string; index: number }>(() => ({ index: 0 }));

/** The cans that a person is choosing between, and the one that is marked. The board and the banner share it. */
export function useChoice(match: BembelMatch | undefined): OpenChoice | undefined {
  const selection = useSelection();
  if (!match?.ready || match.view.next !== 'person') return undefined;
  const { state, prompt } = match;
  if (state.phase.awaiting !== 'move' || !prompt) return undefined;
  const moves = movesIn(state, prompt.choices);
  return {
    side: state.phase.side,
    moves,
    selected: selection.prompt === prompt.id ? selection.index : 0,
    select: (index) => useSelection.setState({ prompt: prompt.id, index: (index + moves.length) % moves.length }),
    make: (index) => choose(prompt, prompt.choices[index]?.id),
  };
}
