import { MOST_PLINKS, type SeatedState, type Throw } from '@shared/games/beer-die/seated/types';
import { membersOf, opponentsOf, PLAYERS, teamOf, TEAMS } from '@shared/games/beer-die/teams';
import { nameOf, namesOf } from '../../../match/words';
import { choice, count, FACE_CHOICES, flag, named, optional, tableForms, text } from '../../../referee/forms';
import type { Among, Form } from '../../../referee/forms';
import { faceKeys, key, type Keypad, type KeypadKey } from '../../../referee/keypad';
import type { Position } from '../../screens';

const thrown = (facts: Omit<Throw, 'type'>): KeypadKey['enters'] => ({ type: 'throw', ...facts });

const PLINKS: Keypad = {
  question: 'A plink, and then?',
  keys: [
    key('Caught', thrown({ result: 'caught', plinks: 1 })),
    key('Dropped', thrown({ result: 'dropped', plinks: 1 })),
    key('Out', thrown({ result: 'out', plinks: 1 })),
    key('Caught off the cup', thrown({ result: 'caught', plinks: 1, offCup: true })),
    key('Two plinks, caught', thrown({ result: 'caught', plinks: 2 })),
    key('Two plinks, out', thrown({ result: 'out', plinks: 2 })),
    key('Spilt the cup', thrown({ result: 'spill' })),
  ],
};

export function keypad({ state, setup }: Position<SeatedState>): Keypad {
  if (state.phase.awaiting === 'spit') {
    const faces = faceKeys((face) => ({ type: 'spit', face }));
    return { question: 'The spit shows', keys: [...faces, key('Off the table', { type: 'spit', face: 'off' })] };
  }
  const cups = opponentsOf(state.thrower).map((cup) => key(nameOf(setup, cup), thrown({ result: 'plunk', cup })));
  return {
    keys: [
      key('Caught', thrown({ result: 'caught' })),
      key('Dropped', thrown({ result: 'dropped' })),
      key('Out', thrown({ result: 'out' })),
      key('Missed the table', thrown({ result: 'heinous' })),
      // A fault goes in with its likeliest result, which changes neither the score nor the sips.
      key('Low: a whip', thrown({ result: 'caught', faults: ['whip'] })),
      key('Short', thrown({ result: 'caught', faults: ['short'] })),
      key('Plink…', PLINKS),
      key('Plunk…', { question: 'In whose cup?', keys: [...cups, key('Their own', thrown({ result: 'own-cup' }))] }),
      key('Stayed on…', { question: 'It shows', keys: faceKeys((face) => thrown({ result: 'stayed', face })) }),
    ],
  };
}

const RESULTS: Among = Object.entries({
  caught: 'Caught',
  dropped: 'Dropped',
  out: 'Out',
  stayed: 'Stayed',
  heinous: 'Heinous',
  plunk: 'Plunk',
  spill: 'Spill',
  'own-cup': 'Own cup',
});
const FAULTS: Among = Object.entries({
  whip: 'Whip',
  short: 'Short',
  overhand: 'Overhand',
  'two-hands': 'Two hands',
  stood: 'Stood up',
});
const MISSES: Among = Object.entries({
  floor: 'Floor',
  'two-hands': 'Two hands',
  trap: 'Trap',
  'both-partners': 'Both partners',
  stood: 'Stood up',
});

export function forms({ state, setup }: Position<SeatedState>): Form[] {
  const all = named(setup, PLAYERS);
  const throwFields: Form['fields'] = (draft) => {
    const { by = state.thrower, result, plinks, shallow } = draft as Partial<Throw>;
    const defenders = named(setup, opponentsOf(by));
    const is = (...results: Throw['result'][]): boolean => results.some((each) => each === result);
    return [
      choice('result', 'Result', RESULTS),
      is('caught', 'dropped') && choice('defender', 'Defender', optional(defenders)),
      is('dropped') && choice('how', 'How', optional(MISSES)),
      is('plunk', 'spill') && choice('cup', 'Whose cup', is('spill') ? optional(defenders) : defenders),
      (is('stayed') || (is('plunk') && shallow === true)) && choice('face', 'Face', FACE_CHOICES),
      is('stayed') && choice('touchedBy', 'Last touch', optional(all, 'The thrower')),
      is('out', 'dropped') &&
        choice('returnedTo', 'Caught back by', optional(named(setup, membersOf(teamOf(by))), 'Nobody')),
      { kind: 'list', path: 'faults', label: 'Faults', among: FAULTS },
      !is('heinous') && count('plinks', 'Plinks', 0, MOST_PLINKS),
      choice('by', 'Thrown by', optional(all, 'In order')),
      !is('heinous') && flag('ownPlink', 'Touched their own cup'),
      is('caught') && Boolean(plinks) && flag('offCup', 'Caught off the cup'),
      is('plunk') && flag('shallow', 'Shallow'),
    ];
  };
  const teams: Among = TEAMS.map((team) => [team, namesOf(setup, membersOf(team))]);
  return [
    { type: 'throw', label: 'A throw in full', thrown: true, fields: throwFields },
    {
      type: 'spit',
      label: 'Spit',
      thrown: true,
      fields: () => [choice('face', 'Face', [...FACE_CHOICES, ['off', 'Off the table']])],
    },
    {
      type: 'said',
      label: 'A forbidden word',
      fields: () => [choice('player', 'Who', all), text('words', 'What they said')],
    },
    { type: 'five', label: 'Bizz left on top', fields: () => [choice('player', 'Last touch', all)] },
    { type: 'possession', label: 'Possession', fields: () => [choice('player', 'Who throws', all)] },
    { type: 'flick', label: 'Flick', fields: () => [choice('team', 'Who', teams)] },
    { type: 'spectator', label: 'A spectator chugs', fields: () => [text('name', 'Name')] },
    ...tableForms(setup, PLAYERS, state.score),
  ];
}
