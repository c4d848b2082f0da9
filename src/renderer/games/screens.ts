import type { AnyEvent } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import type { MatchView } from '@shared/match/messages';
import type { ReactNode } from 'react';
import type { Beat, Call } from '../match/beats';
import type { Extra } from '../match/Extras';
import type { Shown } from '../match/store';

export interface SetupFormProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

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
  call(view: MatchView<State, Event, Show>): Call | undefined;
}
