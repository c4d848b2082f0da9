import type { AnyEvent } from '#shared/engine/game.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { create } from 'zustand';
import type { Beat, Call } from './beats.ts';

/** The open match as the screen shows it, which lags the view until a step has been played back. */
export interface Shown<State = unknown, Event = AnyEvent, Show = unknown, Motion = unknown> {
  view: MatchView<State, Event, Show>;
  /** The state before the step while it plays back, and the view's own after it. */
  state: State;
  /** What the scene draws. It differs only at a real table, where everybody has seen the dice and `state` never lags. */
  staged: State;
  beat?: Beat<Motion>;
  call?: Call;
  /** True once the screen has caught up and a person may act. */
  ready: boolean;
}

export const useMatch = create<Shown | undefined>(() => undefined);

/** Something moves in the scene although the match stands still, such as a thrower winding up. */
export const useStirring = create<boolean>(() => false);

/** A replay is running on by itself. */
export const useWatching = create<boolean>(() => false);
