import { bembel } from '#shared/games/bembel/rules.ts';
import type { BembelState, Move } from '#shared/games/bembel/types.ts';
import { t } from '#shared/text/index.ts';
import { choice, FACE_CHOICES, tableForms, type Form } from '../../referee/forms.ts';
import { diceKeypad, key, type Keypad } from '../../referee/keypad.ts';
import type { Position } from '../screens.ts';
import { movesToChoose } from './choice.ts';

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
