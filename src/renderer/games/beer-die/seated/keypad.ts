import type { SeatedState, Throw } from '#shared/games/beer-die/seated/types.ts';
import { opponentsOf } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { nameOf } from '../../../match/words.ts';
import { faceKeys, key, type Keypad, type KeypadKey } from '../../../referee/keypad.ts';
import type { Position } from '../../screens.ts';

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
