import type { AnyEvent } from '@shared/engine/game';
import type { MatchView } from '@shared/match/messages';
import type { Trajectory } from '@shared/physics/trajectory';
import { create } from 'zustand';
import type { Beat, Call } from './beats';

/** The open match as the screen shows it, which lags the view until a step has been played back. */
export interface Shown<State = unknown, Event = AnyEvent, Motion = unknown> {
  view: MatchView<State, Event>;
  /** The state before the step while it plays back, and the view's own after it. */
  state: State;
  beat?: Beat<Motion>;
  call?: Call;
  /** The last roll, whose dice still lie where they fell. */
  dice?: Trajectory;
  /** True once the screen has caught up and a person may act. */
  ready: boolean;
}

export const useMatch = create<Shown | undefined>(() => undefined);
