import { isRefusal } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { optionsSchema } from '@shared/games/beer-die/seated/types';
import { bansLocalWords, readBannedWords } from '@shared/games/beer-die/seated/words';
import { PLAYERS } from '@shared/games/beer-die/teams';
import { atRealTable } from '@shared/match/seats';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { Choice, Switch } from '../../../ui/fields';
import type { SetupFormProps } from '../../screens';
import { metres, optionFields } from '../options';
import { Teams } from '../Teams';
import { PlayTo } from '../winning';

const SEATS = PLAYERS.map((player): [number, string] => [player, t('Seat {number}', { number: player + 1 })]);
const CEILINGS: [number | undefined, string][] = [[undefined, t('None')], metres(2.1), metres(2.4)];

/** SE-12: a table that does not speak English starts out banning its own names of 5 and 7 too. */
export function localBans(): Setup['options'] {
  const bannedWords = readBannedWords('', true);
  return bansLocalWords([]) === undefined || isRefusal(bannedWords) ? undefined : { bannedWords };
}

export function SetupForm(props: SetupFormProps): ReactNode {
  const field = optionFields(optionsSchema, props);
  return (
    <>
      <Teams {...props} />
      <div className="options">
        <PlayTo margin={field('margin').value} {...field('target')} />
        <Choice label={t('First throw')} help={t('By custom, the oldest.')} among={SEATS} {...field('starter')} />
        {!atRealTable(props.setup) && (
          <Choice
            label={t('Ceiling')}
            help={t('A throw that reaches it is never a whip.')}
            among={CEILINGS}
            {...field('height')}
          />
        )}
        <Switch
          label={t('Flicks')}
          help={t('Flick a sip to put it off until the cup’s last mark.')}
          {...field('flicks')}
        />
        <Switch
          label={t('Multiples')}
          help={t('Bizzteen and bizzty are forbidden words too.')}
          {...field('multiples')}
        />
        <Switch
          label={t('Spectators')}
          help={t('Onlookers who say a forbidden word chug as well.')}
          {...field('spectators')}
        />
      </div>
    </>
  );
}
