import { bembel } from '@shared/games/bembel/rules';
import type { BembelState, Move } from '@shared/games/bembel/types';
import { t } from '@shared/text';
import { choice, FACE_CHOICES, tableForms, type Form } from '../../referee/forms';
import { diceKeypad, key, type Keypad } from '../../referee/keypad';
import type { Position } from '../screens';
import { movesToChoose } from './choice';

export const whereFrom = ({ from, can }: Move): string =>
  typeof from === 'number'
    ? t('{squares} from the start', { squares: from })
    : t('Depot can {number}', { number: can + 1 });

export function keypad({ state }: Position<BembelState>): Keypad {
  if (state.phase.awaiting !== 'move') return diceKeypad(1);
  return {
    keys: movesToChoose(state, state.phase).map((move) => key(whereFrom(move), { type: 'move', can: move.can })),
  };
}

export function forms({ state, setup }: Position<BembelState>): Form[] {
  const moves = state.phase.awaiting === 'move' ? state.phase.moves : [];
  return [
    { type: 'roll', label: t('A roll'), thrown: true, fields: () => [choice('dice.0', t('Face'), FACE_CHOICES)] },
    {
      type: 'move',
      label: t('A move'),
      fields: () => [
        choice(
          'can',
          t('Which can'),
          moves.map((move) => [move.can, whereFrom(move)]),
        ),
      ],
    },
    { type: 'roll-off', label: t('Roll off'), fields: () => [] },
    ...tableForms(setup, bembel.seated(state)),
  ];
}
