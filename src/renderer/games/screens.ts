import type { AnyEvent } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import type { Happening, MatchView } from '@shared/match/messages';
import type { ReactNode } from 'react';
import type { Beat, Call } from '../match/beats';
import type { Shown } from '../match/store';

export interface SetupFormProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

/** All that the screens need to know of one game. */
export interface GameScreens<State = unknown, Event = AnyEvent, Motion = unknown> {
  readonly defaultSetup: Setup;
  SetupForm(this: void, props: SetupFormProps): ReactNode;
  /** The 3D scene, with or without a match in it. */
  Place(this: void, props: { match?: Shown<State, Event, Motion> }): ReactNode;
  /** The scores and the prompt, and the presses that answer it. */
  Hud(this: void, props: { match: Shown<State, Event, Motion> }): ReactNode;
  /** The body of the result screen. */
  Recap(this: void, props: { view: MatchView<State, Event> }): ReactNode;
  /** What moves once the dice have come to rest. */
  beats(happened: Happening<State, Event>, view: MatchView<State, Event>): Beat<Motion>[];
  /** The call for the view's latest action. */
  call(view: MatchView<State, Event>): Call | undefined;
}
