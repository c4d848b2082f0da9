import { range } from '../../lists.ts';
import { FACE_OPTIONS, named, oneOf, tableForms, text, type Among, type Form } from '../../match/forms.ts';
import type { Position } from '../../match/game.ts';
import type { Wording } from '../../text/index.ts';
import { entries } from './growing-list.ts';
import { biscuit } from './rules.ts';
import type { BiscuitState } from './types.ts';

export function forms({ state, setup }: Position<BiscuitState>, words: Wording): Form[] {
  const { t } = words;
  const players = biscuit.seated(state);
  const all = named(setup, players);
  const others = all.filter(([player]) => player !== state.roller);
  const drinks = range(state.phase.awaiting === 'give' ? state.phase.drinks : 0);
  const rules: Among = entries(state.rules).map((rule, index) => [index, rule]);
  const about = (type: string, label: string, among = all): Form => ({
    type,
    label,
    fields: () => [oneOf('player', t('Who'), among)],
  });
  return [
    {
      type: 'roll',
      label: t('A roll'),
      thrown: true,
      fields: () => [oneOf('dice.0', t('One die'), FACE_OPTIONS), oneOf('dice.1', t('The other'), FACE_OPTIONS)],
    },
    {
      type: 'give',
      label: t('Give drinks'),
      fields: () => drinks.map((drink) => oneOf(`to.${drink}`, t('Drink {number}', { number: drink + 1 }), others)),
    },
    about('challenge', t('Challenge'), others),
    about('last', t('Last thumb')),
    { type: 'invent', label: t('Invent a rule'), fields: () => [text('text', t('The rule'))] },
    {
      type: 'broke',
      label: t('Broke a rule'),
      fields: () => [oneOf('player', t('Who'), all), oneOf('rule', t('Which rule'), rules)],
    },
    about('nominate', t('New Biscuit')),
    {
      type: 'join',
      label: t('Someone joins'),
      fields: () => [text('name', t('Name')), oneOf('after', t('Left of'), all)],
    },
    about('leave', t('Someone leaves')),
    { type: 'end', label: t('End the game'), fields: () => [] },
    ...tableForms(setup, players, words).filter(({ type }) => type !== 'concede'),
  ];
}
