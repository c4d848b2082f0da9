import { MOST_PLINKS, type SeatedState, type Throw } from '#shared/games/beer-die/seated/types.ts';
import { membersOf, opponentsOf, PLAYERS, teamOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { namesOf } from '../../../match/words.ts';
import { choice, count, FACE_CHOICES, flag, named, optional, tableForms, text } from '../../../referee/forms.ts';
import type { Among, Form } from '../../../referee/forms.ts';
import type { Position } from '../../screens.ts';

const RESULTS: Among = Object.entries({
  caught: t('Caught'),
  dropped: t('Dropped'),
  out: t('Out'),
  stayed: t('Stayed'),
  heinous: t('Heinous'),
  plunk: t('Plunk'),
  spill: t('Spill'),
  'own-cup': t('Own cup'),
});
const FAULTS: Among = Object.entries({
  whip: t('Whip'),
  short: t('Short'),
  overhand: t('Overhand'),
  'two-hands': t('Two hands'),
  stood: t('Stood up'),
});
const MISSES: Among = Object.entries({
  floor: t('Floor'),
  'two-hands': t('Two hands'),
  trap: t('Trap'),
  'both-partners': t('Both partners'),
  stood: t('Stood up'),
});

export function forms({ state, setup }: Position<SeatedState>): Form[] {
  const all = named(setup, PLAYERS);
  const throwFields: Form['fields'] = (draft) => {
    const { by = state.thrower, result, plinks, shallow } = draft as Partial<Throw>;
    const defenders = named(setup, opponentsOf(by));
    const is = (...results: Throw['result'][]): boolean => results.some((each) => each === result);
    return [
      choice('result', t('Result'), RESULTS),
      is('caught', 'dropped') && choice('defender', t('Defender'), optional(defenders)),
      is('dropped') && choice('how', t('How'), optional(MISSES)),
      is('plunk', 'spill') && choice('cup', t('Whose cup'), is('spill') ? optional(defenders) : defenders),
      (is('stayed') || (is('plunk') && shallow === true)) && choice('face', t('Face'), FACE_CHOICES),
      is('stayed') && choice('touchedBy', t('Last touch'), optional(all, t('The thrower'))),
      is('out', 'dropped') &&
        choice('returnedTo', t('Caught back by'), optional(named(setup, membersOf(teamOf(by))), t('Nobody'))),
      { kind: 'list', path: 'faults', label: t('Faults'), among: FAULTS },
      !is('heinous') && count('plinks', t('Plinks'), 0, MOST_PLINKS),
      choice('by', t('Thrown by'), optional(all, t('In order'))),
      !is('heinous') && flag('ownPlink', t('Touched their own cup')),
      is('caught') && Boolean(plinks) && flag('offCup', t('Caught off the cup')),
      is('plunk') && flag('shallow', t('Shallow')),
    ];
  };
  const teams: Among = TEAMS.map((team) => [team, namesOf(setup, membersOf(team))]);
  return [
    { type: 'throw', label: t('A throw in full'), thrown: true, fields: throwFields },
    {
      type: 'spit',
      label: t('Spit'),
      thrown: true,
      fields: () => [choice('face', t('Face'), [...FACE_CHOICES, ['off', t('Off the table')]])],
    },
    {
      type: 'said',
      label: t('A forbidden word'),
      fields: () => [choice('player', t('Who'), all), text('words', t('What they said'))],
    },
    { type: 'five', label: t('Bizz left on top'), fields: () => [choice('player', t('Last touch'), all)] },
    { type: 'possession', label: t('Possession'), fields: () => [choice('player', t('Who throws'), all)] },
    { type: 'flick', label: t('Flick'), fields: () => [choice('team', t('Who'), teams)] },
    { type: 'spectator', label: t('A spectator chugs'), fields: () => [text('name', t('Name'))] },
    ...tableForms(setup, PLAYERS, state.score),
  ];
}
