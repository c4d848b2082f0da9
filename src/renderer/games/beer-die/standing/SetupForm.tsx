import { HIGHEST_TARGET } from '@shared/games/beer-die/numbers';
import { optionsSchema, type StandingOptions } from '@shared/games/beer-die/standing/types';
import type { ReactNode } from 'react';
import { Choice, Counter, Switch } from '../../../ui/fields';
import type { SetupFormProps } from '../../screens';
import { metres, optionFields } from '../options';
import { Teams } from '../Teams';

const HEIGHTS: [number | undefined, string][] = [metres(2.3), [undefined, 'Usual'], metres(3.2)];

const CUPS: [StandingOptions['cups'], string][] = [
  ['glass', 'Glass'],
  ['plastic', 'Plastic'],
];

const BOBBLES: [StandingOptions['bobbles'], string][] = [
  ['allowed', 'Any'],
  ['accidental', 'Accidents'],
  ['none', 'None'],
];

export function SetupForm(props: SetupFormProps): ReactNode {
  const field = optionFields(optionsSchema, props);
  return (
    <>
      <Teams {...props} />
      <div className="options">
        <Counter
          label="Play to"
          help="A team also needs a lead of two."
          min={1}
          max={HIGHEST_TARGET}
          {...field('target')}
        />
        <Choice
          label="Height"
          help="A toss that stays under it is low, and dead."
          among={HEIGHTS}
          {...field('height')}
        />
        <Choice
          label="Cups"
          help="Bouncing out of plastic is a sink; out of glass, a tink."
          among={CUPS}
          {...field('cups')}
        />
        <Choice
          label="Bobbles"
          help="Which bobbles may still end in a fair catch."
          among={BOBBLES}
          {...field('bobbles')}
        />
        <Switch
          label="FIFA"
          help="Kick a toss that misses the table to your partner, for a point."
          {...field('fifa')}
        />
        <Switch
          label="Spit fives"
          help="After a sink, roll the die out: a 5 is another beer."
          {...field('spitFives')}
        />
      </div>
    </>
  );
}
