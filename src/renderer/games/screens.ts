import type { AnyEvent, Player } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Person } from '#shared/party/party.ts';
import type { ReactNode } from 'react';
import type { Beat, Call } from '../match/beats.ts';
import type { Extra } from '../match/Extras.tsx';
import type { Shown } from '../match/store.ts';
import type { Offer } from '../phones/offers.ts';
import type { Form } from '../referee/forms.ts';
import type { Keypad } from '../referee/keypad.ts';

export interface SetupFormProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

/** How a match stands. */
export type Position<State = unknown> = Pick<MatchView<State>, 'setup' | 'state'>;

/** How it stands, and what brought it there. */
export type Ruled<State = unknown, Event = AnyEvent> = Pick<
  MatchView<State, Event>,
  'setup' | 'state' | 'events' | 'prompts'
>;

/** All that the screens need to know of one game. */
export interface GameScreens<State = unknown, Event = AnyEvent, Show = unknown, Motion = unknown> {
  readonly defaultSetup: Setup;
  SetupForm(this: void, props: SetupFormProps): ReactNode;
  /** The setup of a practice table with the same options, in a game that has one. */
  practice?(setup: Setup): Setup;
  /** The setup for playing again, where that is not simply the same. */
  rematch?(view: MatchView<State, Event, Show>): Setup;
  /** The 3D scene, with or without a match in it. */
  Place(this: void, props: { match?: Shown<State, Event, Show, Motion> }): ReactNode;
  /** The scores and the prompt, and the presses that answer it. */
  Hud(this: void, props: { match: Shown<State, Event, Show, Motion> }): ReactNode;
  extras?(match: Shown<State, Event, Show, Motion>): Extra[];
  /** The body of the result screen. */
  Recap(this: void, props: { view: MatchView<State, Event, Show> }): ReactNode;
  /** The playback of the step that led to the view. */
  beats(view: MatchView<State, Event, Show>): Beat<Motion>[];
  /** A replay of the view's last throw. */
  encore?(view: MatchView<State, Event, Show>): Beat<Motion>[];
  /** The call for the view's latest action. */
  call(ruled: Ruled<State, Event>): Call | undefined;
  /** What a player can do from their own phone right now. */
  offers(match: Shown<State, Event, Show, Motion>, player: Player): Offer[];
  /** How a guest joins from their phone, in a game that takes newcomers. `seat` is the last that they had. */
  joinOffers?(match: Shown<State, Event, Show, Motion>, person: Person, seat?: Player): Offer[];
  /** The presses that record a throw at a real table, while one is due. */
  keypad(position: Position<State>): Keypad | undefined;
  /** Every action of the game, to be entered in full. */
  forms(position: Position<State>): Form[];
  /** A match can go from real dice to Plunk's and back. */
  readonly swapsDice?: boolean;
  readonly hasHouseRules?: boolean;
}
