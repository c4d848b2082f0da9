import { optionsSchema, type StandingOptions } from '#shared/games/beer-die/standing/types.ts';
import { atRealTable } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { ChoiceField, Switch } from '../../../ui/fields.tsx';
import type { SetupFormProps } from '../../../match/screens.ts';
import { metres, optionFields } from '../options.ts';
import { Teams } from '../Teams.tsx';
import { PlayTo } from '../winning.tsx';

const HEIGHTS: [number | undefined, string][] = [metres(2.3), [undefined, t('Usual')], metres(3.2)];

const CUPS: [StandingOptions['cups'], string][] = [
  ['glass', t('Glass')],
  ['plastic', t('Plastic')],
];

const BOBBLES: [StandingOptions['bobbles'], string][] = [
  ['allowed', t('Any')],
  ['accidental', t('Accidents')],
  ['none', t('None')],
];

export function SetupForm(props: SetupFormProps): ReactNode {
  const field = optionFields(optionsSchema, props);
  // Only the simulated toss has its height measured, and only real players can collide.
  const real = atRealTable(props.setup);
  return (
    <>
      <Teams {...props} />
      <div className="options">
        <PlayTo margin={field('margin').value} {...field('target')} />
        {!real && (
          <ChoiceField
            label={t('Height')}
            help={t('A toss that stays under it is low, and dead.')}
            among={HEIGHTS}
            {...field('height')}
          />
        )}
        <ChoiceField
          label={t('Cups')}
          help={t('Bouncing out of plastic is a sink; out of glass, a tink.')}
          among={CUPS}
          {...field('cups')}
        />
        <ChoiceField
          label={t('Bobbles')}
          help={t('Which bobbles may still end in a fair catch.')}
          among={BOBBLES}
          {...field('bobbles')}
        />
        <Switch
          label={t('FIFA')}
          help={t('Kick a toss that misses the table to your partner, to score.')}
          {...field('fifa')}
        />
        {real && (
          <>
            <Switch
              label={t('Picks')}
              help={t('A tosser who stands still may be in a defender’s way.')}
              {...field('picks')}
            />
            <Switch
              label={t('Tackles')}
              help={t('Extreme bobbles: a defender who bobbles may be tackled.')}
              {...field('extremeBobbles')}
            />
          </>
        )}
      </div>
    </>
  );
}
