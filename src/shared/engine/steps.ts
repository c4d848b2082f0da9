import type { Ruling } from './rules.ts';

/** One part of a ruling, such as a penalty or a point. */
export type Step<State, Event> = (state: State) => Ruling<State, Event>;

/** A step that only says something. */
export const announce =
  <Event>(event: Event) =>
  <State>(state: State): Ruling<State, Event> => ({ state, events: [event] });

/** Takes the steps one after another. `condition && step` leaves out one that does not apply. */
export function inOrder<State, Event>(
  before: State,
  steps: readonly (Step<NoInfer<State>, Event> | false | undefined)[],
): Ruling<State, Event> {
  let state = before;
  const events: Event[] = [];
  for (const step of steps) {
    if (!step) continue;
    const ruling = step(state);
    state = ruling.state;
    events.push(...ruling.events);
  }
  return { state, events };
}
