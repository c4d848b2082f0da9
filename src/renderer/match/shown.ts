import type { AnyEvent } from '#shared/engine/rules.ts';
import type { WindowView } from '#shared/host/bridge.ts';
import type { Beat } from '#shared/match/beats.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { clamp } from 'es-toolkit';
import type { Presentation } from '#shared/host/screen-view.ts';
import { useHost } from '../ui/host.ts';

/** The match on screen, as far as the host's playback of it has got. */
export interface ShownMatch<State = unknown, Event = AnyEvent, Animation = unknown, Motion = unknown> extends Omit<
  Presentation,
  'staged'
> {
  view: MatchView<State, Event, Animation>;
  /** The state before the step while it plays back, and the view's own after it. */
  state: State;
  /** What the scene draws. It differs only at a real table, where everybody has seen the dice and `state` never lags. */
  staged: State;
  beat?: Beat<Motion>;
}

const byPresentation = new WeakMap<Presentation, ShownMatch>();

export function shownMatch({ match: view, presentation }: WindowView): ShownMatch | undefined {
  if (!view || !presentation) return undefined;
  if (byPresentation.get(presentation)?.view !== view) {
    const stateIf = (after: boolean): unknown => (after || !view.happened ? view.state : view.happened.before);
    byPresentation.set(presentation, {
      ...presentation,
      view,
      state: stateIf(presentation.revealed),
      staged: stateIf(presentation.staged),
      beat: presentation.timing?.beat,
    });
  }
  return byPresentation.get(presentation);
}

export const useMatch = (): ShownMatch | undefined => useHost(shownMatch);

/** From 0 to 1 through the current beat. */
export function progress(): number {
  const timing = useHost.getState().presentation?.timing;
  return timing ? clamp(((timing.pausedAt ?? Date.now()) - timing.startedAt) / timing.ms, 0, 1) : 1;
}
