import type { Player } from '#shared/engine/game.ts';
import { answers, isUp, rollOffers, type Offer } from '../../phones/offers.ts';
import { movesToChoose, type BembelMatch } from './choice.ts';
import { whereFrom } from './referee.ts';

export function offers(match: BembelMatch, player: Player): Offer[] {
  const { view, state } = match;
  if (!isUp(match, player)) return [];
  if (state.phase.awaiting !== 'move') return rollOffers(view);
  // Numbered as the board marks them.
  return answers(
    view,
    movesToChoose(state, state.phase).map((move, index) => [
      `${index + 1} · ${whereFrom(move)}`,
      { type: 'act', action: { type: 'move', can: move.can } },
    ]),
  );
}
