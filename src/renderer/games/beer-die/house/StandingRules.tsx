import { MOST, STANDING } from '#shared/games/beer-die/numbers.ts';
import { forfeitWords } from '#shared/games/beer-die/standing/forfeit.ts';
import { optionsSchema, type Way } from '#shared/games/beer-die/standing/types.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import type { SetupFormProps } from '../../../match/screens.ts';
import { Counter, Switch, TextField } from '../../../ui/fields.tsx';
import { useWords } from '../../../ui/host.ts';
import { optionFields, pointsField } from '../options.ts';
import { WinBy } from '../winning.tsx';

const WAYS: [Way, string][] = [
  ['plain', t('Drop')],
  ['sink', t('Sink')],
  ['tink', t('Tink')],
  ['fifa', t('FIFA')],
  ['field-goal', t('Field goal')],
  ['failed-fifa', t('Failed FIFA')],
];

export function StandingRules(props: SetupFormProps): ReactNode {
  const { t } = useWords();
  const field = optionFields(optionsSchema, props);
  const forfeit = field('forfeit');
  const [typed, setTyped] = useState(forfeit.value === STANDING.forfeit ? '' : forfeit.value);

  function reword(text: string): void {
    setTyped(text);
    forfeit.onChange(text.trim() || STANDING.forfeit);
  }

  return (
    <>
      <h2>{t('Points')}</h2>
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
      <WinBy {...field('margin')} />
      <h2>{t('Cups and forfeits')}</h2>
      <Counter
        label={t('Kill and fill after')}
        help={t('So many points against you.')}
        min={1}
        max={MOST.inCup}
        {...field('pointsInCup')}
      />
      <Switch label={t('Spit fives')} help={t('Roll a sunk die out: a 5 is another beer.')} {...field('spitFives')} />
      <TextField
        label={t('Forfeit')}
        placeholder={forfeitWords(STANDING.forfeit, t)}
        longest={MOST.forfeitLetters}
        value={typed}
        onChange={reword}
      />
    </>
  );
}
