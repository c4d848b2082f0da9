import type { Setup } from '@shared/engine/record';
import { openingState } from '@shared/engine/referee';
import type { GameId } from '@shared/games/ids';
import type { BeerDieState } from '@shared/games/beer-die/rally/table';
import type { Rally } from '@shared/games/beer-die/rally/types';
import { t } from '@shared/text';
import { lazy } from 'react';
import type { Call } from '../../match/beats';
import type { Extra } from '../../match/Extras';
import { defaultName } from '../../ui/SeatRow';
import type { GameScreens, Ruled } from '../screens';
import { beats, replay } from './beats';
import { allExtras } from './extras';
import { Hud } from './Hud';
import type { BeerDieEvent, BeerDieMatch, Flying } from './match';
import { offers } from './phone';
import { coached, practice } from './practice';
import { Recap } from './Recap';
import { Scoreboard } from './Scoreboard';
import { call as seatedCall } from './seated/calls';
import { extras as seatedExtras } from './seated/extras';
import { forms as seatedForms } from './seated/forms';
import { keypad as seatedKeypad } from './seated/keypad';
import { localBans, SetupForm as SeatedForm } from './seated/SetupForm';
import { call as standingCall } from './standing/calls';
import { extras as standingExtras } from './standing/extras';
import { forms as standingForms } from './standing/forms';
import { keypad as standingKeypad } from './standing/keypad';
import { SetupForm as StandingForm } from './standing/SetupForm';

type Screens<State, Event> = GameScreens<State, Event, Rally, Flying>;

const Place = lazy(async () => ({ default: (await import('./Place')).Place }));

const BOTS = [t('Hops'), t('Barley'), t('Malt')].map((name) => ({ name, meta: { bot: 'easy' } }));

/** The two games share the yard, the toss and the catch. They differ in their options, calls and extras. */
function screens<State extends BeerDieState, Event extends BeerDieEvent>(
  game: GameId,
  own: Required<Pick<Screens<State, Event>, 'SetupForm' | 'call' | 'extras' | 'keypad' | 'forms'>>,
  options?: Setup['options'],
): Screens<State, Event> {
  const defaultSetup: Setup = { game, players: [{ name: defaultName(0) }, ...BOTS], ...(options && { options }) };
  const idle = openingState(defaultSetup) as State;
  const call = (ruled: Ruled<State, Event>): Call | undefined => coached(ruled, own.call(ruled));
  const extras = (match: BeerDieMatch<State, Event>): Extra[] => allExtras(match.view, own.extras(match));
  return {
    defaultSetup,
    ...own,
    hasHouseRules: true,
    offers,
    practice,
    Place: ({ match }) => <Place match={match} idle={idle} />,
    Hud: ({ match }) =>
      match.view.real ? (
        <Scoreboard match={match} extras={extras(match)} />
      ) : (
        <Hud match={match} extras={() => extras(match)} />
      ),
    extras,
    Recap,
    beats: (view) => beats(view, call(view)),
    encore: (view) => (view.show ? replay(view.show, call(view)).map((beat) => ({ ...beat, asked: true })) : []),
    call,
  };
}

export const seatedScreens = screens(
  'beer-die-seated',
  {
    SetupForm: SeatedForm,
    call: seatedCall,
    extras: seatedExtras,
    keypad: seatedKeypad,
    forms: seatedForms,
  },
  localBans(),
);
export const standingScreens = screens('beer-die-standing', {
  SetupForm: StandingForm,
  call: standingCall,
  extras: standingExtras,
  keypad: standingKeypad,
  forms: standingForms,
});
