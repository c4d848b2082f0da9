import { MOST_PLINKS, type SeatedState, type Throw } from '@shared/games/beer-die/seated/types';
import { membersOf, opponentsOf, PLAYERS, teamOf, TEAMS } from '@shared/games/beer-die/teams';
import { t } from '@shared/text';
import { nameOf, namesOf } from '../../../match/words';
import { choice, count, FACE_CHOICES, flag, named, optional, tableForms, text } from '../../../referee/forms';
import type { Among, Form } from '../../../referee/forms';
import { faceKeys, key, type Keypad, type KeypadKey } from '../../../referee/keypad';
import type { Position } from '../../screens';

const thrown = (facts: Omit<Throw, 'type'>): KeypadKey['enters'] => ({ type: 'throw', ...facts });

const PLINKS: Keypad = {
  question: t('A plink, and then?'),
  keys: [
    key(t('Caught'), thrown({ result: 'caught', plinks: 1 })),
    key(t('Dropped'), thrown({ result: 'dropped', plinks: 1 })),
    key(t('Out'), thrown({ result: 'out', plinks: 1 })),
    key(t('Caught off the cup'), thrown({ result: 'caught', plinks: 1, offCup: true })),
    key(t('Two plinks, caught'), thrown({ result: 'caught', plinks: 2 })),
    key(t('Two plinks, out'), thrown({ result: 'out', plinks: 2 })),
    key(t('Spilt the cup'), thrown({ result: 'spill' })),
  ],
};

export function keypad({ state, setup }: Position<SeatedState>): Keypad {
  if (state.phase.awaiting === 'spit') {
    const faces = faceKeys((face) => ({ type: 'spit', face }));
    return { question: t('The spit shows'), keys: [...faces, key(t('Off the table'), { type: 'spit', face: 'off' })] };
  }
  const cups = opponentsOf(state.thrower).map((cup) => key(nameOf(setup, cup), thrown({ result: 'plunk', cup })));
  return {
    keys: [
      key(t('Caught'), thrown({ result: 'caught' })),
      key(t('Dropped'), thrown({ result: 'dropped' })),
      key(t('Out'), thrown({ result: 'out' })),
      key(t('Missed the table'), thrown({ result: 'heinous' })),
      // A fault goes in with its likeliest result, which changes neither the score nor the sips.
      key(t('Low: a whip'), thrown({ result: 'caught', faults: ['whip'] })),
      key(t('Short'), thrown({ result: 'caught', faults: ['short'] })),
      key(t('Plink…'), PLINKS),
      key(t('Plunk…'), {
        question: t('In whose cup?'),
        keys: [...cups, key(t('Their own'), thrown({ result: 'own-cup' }))],
      }),
      key(t('Stayed on…'), { question: t('It shows'), keys: faceKeys((face) => thrown({ result: 'stayed', face })) }),
    ],
  };
}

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
