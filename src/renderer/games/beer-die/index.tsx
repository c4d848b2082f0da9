import type { Setup } from '#shared/engine/record.ts';
import { openingState } from '#shared/engine/referee.ts';
import type { GameId } from '#shared/games/ids.ts';
import type { BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import type { Rally } from '#shared/games/beer-die/rally/types.ts';
import { t } from '#shared/text/index.ts';
import { lazy } from 'react';
import type { Call } from '../../match/beats.ts';
import type { Extra } from '../../match/Extras.tsx';
import { defaultName } from '../../ui/SeatRow.tsx';
import type { GameScreens, Ruled } from '../screens.ts';
import { beats, replay } from './beats.ts';
import { allExtras } from './extras.ts';
import { Hud } from './Hud.tsx';
import type { BeerDieEvent, BeerDieMatch, Flying } from './match.ts';
import { offers } from './phone.ts';
import { coached, practice } from './practice.ts';
import { Recap } from './Recap.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { call as seatedCall } from './seated/calls.ts';
import { extras as seatedExtras } from './seated/extras.ts';
import { forms as seatedForms } from './seated/forms.ts';
import { keypad as seatedKeypad } from './seated/keypad.ts';
import { localBans, SetupForm as SeatedForm } from './seated/SetupForm.tsx';
import { call as standingCall } from './standing/calls.ts';
import { extras as standingExtras } from './standing/extras.ts';
import { forms as standingForms } from './standing/forms.ts';
import { keypad as standingKeypad } from './standing/keypad.ts';
import { SetupForm as StandingForm } from './standing/SetupForm.tsx';

type Screens<State, Event> = GameScreens<State, Event, Rally, Flying>;

const Place = lazy(async () => ({ default: (await import('./Place.tsx')).Place }));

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
