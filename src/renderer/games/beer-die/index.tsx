import type { Setup } from '@shared/engine/record';
import { openingState } from '@shared/engine/referee';
import type { GameId } from '@shared/games/ids';
import type { BeerDieState } from '@shared/games/beer-die/rally/table';
import type { Rally } from '@shared/games/beer-die/rally/types';
import { lazy } from 'react';
import { showAgain } from '../../match/client';
import type { Extra } from '../../match/Extras';
import { defaultName } from '../../ui/SeatRow';
import type { GameScreens } from '../screens';
import { beats, replay } from './beats';
import { Hud } from './Hud';
import type { BeerDieEvent, BeerDieMatch, Flying } from './match';
import { coached, practice } from './practice';
import { Recap } from './Recap';
import { call as seatedCall } from './seated/calls';
import { extras as seatedExtras } from './seated/extras';
import { SetupForm as SeatedForm } from './seated/SetupForm';
import { call as standingCall } from './standing/calls';
import { extras as standingExtras } from './standing/extras';
import { SetupForm as StandingForm } from './standing/SetupForm';

type Screens<State, Event> = GameScreens<State, Event, Rally, Flying>;

const Place = lazy(async () => ({ default: (await import('./Place')).Place }));

const BOTS = ['Hops', 'Barley', 'Malt'].map((name) => ({ name, meta: { bot: 'easy' } }));
const REPLAY: Extra = { label: 'Replay', key: 'replay', act: showAgain };

/** The two games share the yard, the toss and the catch. They differ in their options, calls and extras. */
function screens<State extends BeerDieState, Event extends BeerDieEvent>(
  game: GameId,
  own: Required<Pick<Screens<State, Event>, 'SetupForm' | 'call' | 'extras'>>,
): Screens<State, Event> {
  const defaultSetup: Setup = { game, players: [{ name: defaultName(0) }, ...BOTS] };
  const idle = openingState(defaultSetup) as State;
  const call: Screens<State, Event>['call'] = (view) => coached(view, own.call(view));
  const extras = (match: BeerDieMatch<State, Event>): Extra[] => [
    ...own.extras(match).filter(({ team }) => team === undefined || !match.view.practice),
    ...(match.view.show ? [REPLAY] : []),
  ];
  return {
    defaultSetup,
    SetupForm: own.SetupForm,
    practice,
    Place: ({ match }) => <Place match={match} idle={idle} />,
    Hud: ({ match }) => <Hud match={match} extras={() => extras(match)} />,
    extras,
    Recap,
    beats: (view) => beats(view, call(view)),
    encore: (view) => (view.show ? replay(view.show, call(view)) : []),
    call,
  };
}

export const seatedScreens = screens('beer-die-seated', {
  SetupForm: SeatedForm,
  call: seatedCall,
  extras: seatedExtras,
});
export const standingScreens = screens('beer-die-standing', {
  SetupForm: StandingForm,
  call: standingCall,
  extras: standingExtras,
});
