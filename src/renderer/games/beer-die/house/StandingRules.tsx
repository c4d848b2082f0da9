import { MOST, STANDING } from '@shared/games/beer-die/numbers';
import { optionsSchema, type Way } from '@shared/games/beer-die/standing/types';
import { useState, type ReactNode } from 'react';
import { Counter, Switch } from '../../../ui/fields';
import type { SetupFormProps } from '../../screens';
import { optionFields, pointsField } from '../options';
import { TextField } from './TextField';

const WAYS: [Way, string][] = [
  ['plain', 'Drop'],
  ['sink', 'Sink'],
  ['tink', 'Tink'],
  ['fifa', 'FIFA'],
  ['field-goal', 'Field goal'],
  ['failed-fifa', 'Failed FIFA'],
];

export function StandingRules(props: SetupFormProps): ReactNode {
  const field = optionFields(optionsSchema, props);
  const forfeit = field('forfeit');
  const [typed, setTyped] = useState(forfeit.value === STANDING.forfeit ? '' : forfeit.value);

  function reword(text: string): void {
    setTyped(text);
    forfeit.onChange(text.trim() || STANDING.forfeit);
  }

  return (
    <>
      <h2>Points</h2>
      <div className="ways">
        {WAYS.map(([way, label]) => (
          <Counter
            key={way}
            label={label}
            min={way === 'plain' ? 1 : 0}
            max={MOST.points}
            {...pointsField(field('points'), way)}
          />
        ))}
      </div>
      <Counter label="Win by" help="The lead that ends the match." min={1} max={MOST.margin} {...field('margin')} />
      <h2>Cups and forfeits</h2>
      <Counter
        label="Kill and fill"
        help="After so many points against you."
        min={1}
        max={MOST.inCup}
        {...field('pointsInCup')}
      />
      <Switch label="Spit fives" help="Roll a sunk die out: a 5 is another beer." {...field('spitFives')} />
      <TextField
        label="Forfeit"
        placeholder={STANDING.forfeit}
        maxLength={MOST.forfeitLetters}
        value={typed}
        onChange={reword}
      />
    </>
  );
}
