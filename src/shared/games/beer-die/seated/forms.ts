import {
  count,
  FACE_OPTIONS,
  flag,
  named,
  oneOf,
  optional,
  tableForms,
  text,
  type Among,
  type Form,
} from '../../../match/forms.ts';
import type { Position } from '../../../match/game.ts';
import { namesOf } from '../../../match/names.ts';
import type { Wording } from '../../../text/index.ts';
import { membersOf, opponentsOf, PLAYERS, teamOf, TEAMS } from '../teams.ts';
import { MOST_PLINKS, type SeatedState, type Throw } from './types.ts';

const results = ({ t }: Wording): Among =>
  Object.entries({
    caught: t('Caught'),
    dropped: t('Dropped'),
    out: t('Out'),
    stayed: t('Stayed'),
    heinous: t('Heinous'),
    plunk: t('Plunk'),
    spill: t('Spill'),
    'own-cup': t('Own cup'),
  });
const faults = ({ t }: Wording): Among =>
  Object.entries({
    whip: t('Whip'),
    short: t('Short'),
    overhand: t('Overhand'),
    'two-hands': t('Two hands'),
    stood: t('Stood up'),
  });
const misses = ({ t }: Wording): Among =>
  Object.entries({
    floor: t('Floor'),
    'two-hands': t('Two hands'),
    trap: t('Trap'),
    'both-partners': t('Both partners'),
    stood: t('Stood up'),
  });

export function forms({ state, setup }: Position<SeatedState>, words: Wording): Form[] {
  const { t } = words;
  const all = named(setup, PLAYERS);
  const throwFields: Form['fields'] = (draft) => {
    const { by = state.thrower, result, plinks, shallow } = draft as Partial<Throw>;
    const defenders = named(setup, opponentsOf(by));
    const is = (...results: Throw['result'][]): boolean => results.some((each) => each === result);
    return [
      oneOf('result', t('Result'), results(words)),
      is('caught', 'dropped') && oneOf('defender', t('Defender'), optional(defenders, t('Not said'))),
      is('dropped') && oneOf('how', t('How'), optional(misses(words), t('Not said'))),
      is('plunk', 'spill') &&
        oneOf('cup', t('Whose cup'), is('spill') ? optional(defenders, t('Not said')) : defenders),
      (is('stayed') || (is('plunk') && shallow === true)) && oneOf('face', t('Face'), FACE_OPTIONS),
      is('stayed') && oneOf('touchedBy', t('Last touch'), optional(all, t('The thrower'))),
      is('out', 'dropped') &&
        oneOf('returnedTo', t('Caught back by'), optional(named(setup, membersOf(teamOf(by))), t('Nobody'))),
      { kind: 'list', path: 'faults', label: t('Faults'), among: faults(words) },
      !is('heinous') && count('plinks', t('Plinks'), 0, MOST_PLINKS),
      oneOf('by', t('Thrown by'), optional(all, t('In order'))),
      !is('heinous') && flag('ownPlink', t('Touched their own cup')),
      is('caught') && Boolean(plinks) && flag('offCup', t('Caught off the cup')),
      is('plunk') && flag('shallow', t('Shallow')),
    ];
  };
  const teams: Among = TEAMS.map((team) => [team, namesOf(setup, membersOf(team), words)]);
  return [
    { type: 'throw', label: t('A throw in full'), thrown: true, fields: throwFields },
    {
      type: 'spit',
      label: t('Spit'),
      thrown: true,
      fields: () => [oneOf('face', t('Face'), [...FACE_OPTIONS, ['off', t('Off the table')]])],
    },
    {
      type: 'said',
      label: t('A forbidden word'),
      fields: () => [oneOf('player', t('Who'), all), text('words', t('What they said'))],
    },
    { type: 'five', label: t('Bizz left on top'), fields: () => [oneOf('player', t('Last touch'), all)] },
    { type: 'possession', label: t('Possession'), fields: () => [oneOf('player', t('Who throws'), all)] },
    { type: 'flick', label: t('Flick'), fields: () => [oneOf('team', t('Who'), teams)] },
    { type: 'spectator', label: t('A spectator chugs'), fields: () => [text('name', t('Name'))] },
    ...tableForms(setup, PLAYERS, words, state.score),
  ];
}
