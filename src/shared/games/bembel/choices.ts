import type { Position } from '../../match/game.ts';
import { act } from '../../match/plays.ts';
import { button, type Prompt } from '../../match/prompt.ts';
import { rollPrompt } from '../../match/tray-dice.ts';
import type { Wording } from '../../text/index.ts';
import { distinctMoves } from './board.ts';
import { whereFrom } from './forms.ts';
import { bembel } from './rules.ts';
import type { BembelState, Move } from './types.ts';

export const moveId = ({ can }: Move): string => `can-${can}`;

const distance = ({ from, can }: Move): number => (typeof from === 'number' ? from : -1 - can);

/** The moves that a prompt lists, in its order. */
export const movesIn = ({ phase }: BembelState, choices: readonly { id: string }[]): Move[] =>
  phase.awaiting === 'move' ? choices.flatMap(({ id }) => phase.moves.filter((move) => moveId(move) === id)) : [];

export function prompt(position: Position<BembelState>, words: Wording): Prompt | undefined {
  const { t } = words;
  const { state, real } = position;
  const { phase } = state;
  const player = bembel.turn(state)?.player ?? undefined;
  if (player === undefined)
    return bembel.allowed(state).includes('roll-off')
      ? { choices: [button('roll-off', t('Roll off for it'), act({ type: 'roll-off' }))] }
      : undefined;
  if (phase.awaiting !== 'move') return rollPrompt(position, player, 1, words);

  // Foremost first, and numbered as the board marks them.
  const moves = distinctMoves(state, phase.side, phase.moves).toSorted((a, b) => distance(b) - distance(a));
  const choices = moves.map((move, index) =>
    button(moveId(move), `${index + 1} · ${whereFrom(move, words)}`, act({ type: 'move', can: move.can })),
  );
  return { players: [player], keypad: real, forced: choices.length === 1, choices };
}
