import { HIGHEST_TARGET } from '@shared/games/beer-die/numbers';
import { optionsSchema } from '@shared/games/beer-die/seated/types';
import { PLAYERS } from '@shared/games/beer-die/teams';
import type { ReactNode } from 'react';
import { Choice, Counter, Switch } from '../../../ui/fields';
import type { SetupFormProps } from '../../screens';
import { atRealTable, leadHelp, metres, optionFields } from '../options';
import { Teams } from '../Teams';

const SEATS = PLAYERS.map((player): [number, string] => [player, `Seat ${player + 1}`]);
const CEILINGS: [number | undefined, string][] = [[undefined, 'None'], metres(2.1), metres(2.4)];

export function SetupForm(props: SetupFormProps): ReactNode {
  const field = optionFields(optionsSchema, props);
  return (
    <>
      <Teams {...props} />
      <div className="options">
        <Counter
          label="Play to"
          help={leadHelp(field('margin').value)}
          min={1}
          max={HIGHEST_TARGET}
          {...field('target')}
        />
        <Choice label="First throw" help="By custom, the oldest." among={SEATS} {...field('starter')} />
        {!atRealTable(props.setup) && (
          <Choice
            label="Ceiling"
            help="A throw that reaches it is never a whip."
            among={CEILINGS}
            {...field('height')}
          />
        )}
        <Switch label="Flicks" help="Flick a sip to put it off until the cup’s last mark." {...field('flicks')} />
        <Switch label="Multiples" help="Bizzteen and bizzty are forbidden words too." {...field('multiples')} />
        <Switch label="Spectators" help="Onlookers who say a forbidden word chug as well." {...field('spectators')} />
      </div>
    </>
  );
}
