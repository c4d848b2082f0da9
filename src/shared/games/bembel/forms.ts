import { FACE_OPTIONS, oneOf, tableForms, type Form } from '../../match/forms.ts';
import type { Position } from '../../match/game.ts';
import type { Wording } from '../../text/index.ts';
import { bembel } from './rules.ts';
import type { BembelState, Move } from './types.ts';

export const whereFrom = ({ from, can }: Move, { t }: Wording): string =>
  typeof from === 'number'
    ? t('{squares} from the start', { squares: from })
    : t('Depot can {number}', { number: can + 1 });

export function forms({ state, setup }: Position<BembelState>, words: Wording): Form[] {
  const { t } = words;
  const moves = state.phase.awaiting === 'move' ? state.phase.moves : [];
  return [
    { type: 'roll', label: t('A roll'), thrown: true, fields: () => [oneOf('dice.0', t('Face'), FACE_OPTIONS)] },
    {
      type: 'move',
      label: t('A move'),
      fields: () => [
        oneOf(
          'can',
          t('Which can'),
          moves.map((move) => [move.can, whereFrom(move, words)]),
        ),
      ],
    },
    { type: 'roll-off', label: t('Roll off'), fields: () => [] },
    ...tableForms(setup, bembel.seated(state), words),
  ];
}
