import type { Setup } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { optionsSchema } from '#shared/games/beer-die/seated/types.ts';
import { bansLocalWords, readBannedWords } from '#shared/games/beer-die/seated/words.ts';
import { PLAYERS } from '#shared/games/beer-die/teams.ts';
import { atRealTable } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import type { SetupFormProps } from '../../../match/screens.ts';
import { ChoiceField, Switch } from '../../../ui/fields.tsx';
import { useWords } from '../../../ui/host.ts';
import { metres, optionFields } from '../options.ts';
import { Teams } from '../Teams.tsx';
import { PlayTo } from '../winning.tsx';

const SEATS = PLAYERS.map((player): [number, string] => [player, t('Seat {number}', { number: player + 1 })]);
const CEILINGS: [number | undefined, string][] = [[undefined, t('None')], metres(2.1), metres(2.4)];

/** SE-12: a table that does not speak English starts out banning its own names of 5 and 7 too. */
export function localBans(): Setup['options'] {
  const bannedWords = readBannedWords('', true);
  return bansLocalWords([]) === undefined || isRefusal(bannedWords) ? undefined : { bannedWords };
}

export function SetupForm(props: SetupFormProps): ReactNode {
  const { t } = useWords();
  const field = optionFields(optionsSchema, props);
  return (
    <>
      <Teams {...props} />
      <div className="options">
        <PlayTo margin={field('margin').value} {...field('target')} />
        <ChoiceField label={t('First throw')} help={t('By custom, the oldest.')} among={SEATS} {...field('starter')} />
        {!atRealTable(props.setup) && (
          <ChoiceField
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
