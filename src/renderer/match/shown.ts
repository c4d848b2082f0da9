import type { AnyEvent } from '#shared/engine/rules.ts';
import type { WindowView } from '#shared/host/bridge.ts';
import type { Beat } from '#shared/match/beats.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { clamp } from 'es-toolkit';
import type { Stage } from '#shared/host/screen-view.ts';
import { useHost } from '../ui/host.ts';

/** The match on screen, as far as the host's playback of it has got. */
export interface ShownMatch<State = unknown, Event = AnyEvent, Animation = unknown, Motion = unknown> extends Omit<
  Stage,
  'staged'
> {
  view: MatchView<State, Event, Animation>;
  /** The state before the step while it plays back, and the view's own after it. */
  state: State;
  /** What the scene draws. It differs only at a real table, where everybody has seen the dice and `state` never lags. */
  staged: State;
  beat?: Beat<Motion>;
}

const byStage = new WeakMap<Stage, ShownMatch>();

export function shownMatch({ match: view, stage }: WindowView): ShownMatch | undefined {
  if (!view || !stage) return undefined;
  if (byStage.get(stage)?.view !== view) {
    const stateIf = (after: boolean): unknown => (after || !view.happened ? view.state : view.happened.before);
    byStage.set(stage, {
      ...stage,
      view,
      state: stateIf(stage.revealed),
      staged: stateIf(stage.staged),
      beat: stage.timing?.beat,
    });
  }
  return byStage.get(stage);
}

export const useMatch = (): ShownMatch | undefined => useHost(shownMatch);

/** From 0 to 1 through the current beat. */
export function progress(): number {
  const timing = useHost.getState().stage?.timing;
  return timing ? clamp(((timing.pausedAt ?? Date.now()) - timing.startedAt) / timing.ms, 0, 1) : 1;
}
