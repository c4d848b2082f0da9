import { entries } from '#shared/games/biscuit/log.ts';
import { biscuit } from '#shared/games/biscuit/rules.ts';
import type { BiscuitState } from '#shared/games/biscuit/types.ts';
import { range } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import { choice, FACE_CHOICES, named, tableForms, text, type Among, type Form } from '../../referee/forms.ts';
import { diceKeypad, type Keypad } from '../../referee/keypad.ts';
import type { Position } from '../screens.ts';

export const keypad = ({ state }: Position<BiscuitState>): Keypad | undefined =>
  biscuit.prompts(state).includes('roll') ? diceKeypad(2) : undefined;

export function forms({ state, setup }: Position<BiscuitState>): Form[] {
  const players = biscuit.seated(state);
  const all = named(setup, players);
  const others = all.filter(([player]) => player !== state.roller);
  const drinks = range(state.phase.awaiting === 'give' ? state.phase.drinks : 0);
  const rules: Among = entries(state.rules).map((rule, index) => [index, rule]);
  const about = (type: string, label: string, among = all): Form => ({
    type,
    label,
    fields: () => [choice('player', t('Who'), among)],
  });
  return [
    {
      type: 'roll',
      label: t('A roll'),
      thrown: true,
      fields: () => [choice('dice.0', t('One die'), FACE_CHOICES), choice('dice.1', t('The other'), FACE_CHOICES)],
    },
    {
      type: 'give',
      label: t('Give drinks'),
      fields: () => drinks.map((drink) => choice(`to.${drink}`, t('Drink {number}', { number: drink + 1 }), others)),
    },
    about('challenge', t('Challenge'), others),
    about('last', t('Last thumb')),
    { type: 'invent', label: t('Invent a rule'), fields: () => [text('text', t('The rule'))] },
    {
      type: 'broke',
      label: t('Broke a rule'),
      fields: () => [choice('player', t('Who'), all), choice('rule', t('Which rule'), rules)],
    },
    about('nominate', t('New Biscuit')),
    {
      type: 'join',
      label: t('Someone joins'),
      fields: () => [text('name', t('Name')), choice('after', t('Left of'), all)],
    },
    about('leave', t('Someone leaves')),
    { type: 'end', label: t('End the game'), fields: () => [] },
    ...tableForms(setup, players).filter(({ type }) => type !== 'concede'),
  ];
}
