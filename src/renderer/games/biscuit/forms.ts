import { entries } from '@shared/games/biscuit/log';
import { biscuit } from '@shared/games/biscuit/rules';
import type { BiscuitState } from '@shared/games/biscuit/types';
import { range } from '@shared/lists';
import { choice, FACE_CHOICES, named, tableForms, text, type Among, type Form } from '../../referee/forms';
import { diceKeypad, type Keypad } from '../../referee/keypad';
import type { Position } from '../screens';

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
    fields: () => [choice('player', 'Who', among)],
  });
  return [
    {
      type: 'roll',
      label: 'Roll',
      thrown: true,
      fields: () => [choice('dice.0', 'One die', FACE_CHOICES), choice('dice.1', 'The other', FACE_CHOICES)],
    },
    {
      type: 'give',
      label: 'Give drinks',
      fields: () => drinks.map((drink) => choice(`to.${drink}`, `Drink ${drink + 1}`, others)),
    },
    about('challenge', 'Challenge', others),
    about('last', 'Last thumb'),
    { type: 'invent', label: 'Invent a rule', fields: () => [text('text', 'The rule')] },
    {
      type: 'broke',
      label: 'Broke a rule',
      fields: () => [choice('player', 'Who', all), choice('rule', 'Which rule', rules)],
    },
    about('nominate', 'New Biscuit'),
    { type: 'join', label: 'Someone joins', fields: () => [text('name', 'Name'), choice('after', 'Left of', all)] },
    about('leave', 'Someone leaves'),
    { type: 'end', label: 'End the game', fields: () => [] },
    ...tableForms(setup, players).filter(({ type }) => type !== 'concede'),
  ];
}
