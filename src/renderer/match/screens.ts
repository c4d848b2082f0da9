import type { Setup } from '#shared/engine/record.ts';
import type { AnyEvent } from '#shared/engine/rules.ts';
import type { Beat } from '#shared/match/beats.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Seat } from '#shared/match/seats.ts';
import type { Wording } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import type { Extra } from './Extras.tsx';
import type { ShownMatch } from './shown.ts';
import type { Cue } from './sounds.ts';

export interface SetupFormProps {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

/** What to fetch for a real table, and how to lay it out. */
export interface Guide {
  fetch: string[];
  steps: string[];
  /** The diagram in words. */
  shows: string;
  diagram: ReactNode;
}

/** How one game is drawn and steered. All else about it is its `Game`. */
export interface GameScreens<State = unknown, Event = AnyEvent, Animation = unknown, Motion = unknown> {
  readonly defaultSetup: Setup;
  readonly mostSeats: number;
  SetupForm(this: void, props: SetupFormProps): ReactNode;
  /** The setup with one more seat, where that takes more than a name. */
  withSeat?(this: void, setup: Setup, seat: Seat): Setup;
  HouseRules?(this: void, props: SetupFormProps): ReactNode;
  /** House rules that this table probably wants. */
  suggestion?(setup: Setup): { label: string; options: Setup['options'] } | undefined;
  guide(words: Wording): Guide;
  /** The setup of a practice table with the same options, in a game that has one. */
  practice?(setup: Setup): Setup;
  /** The 3D scene, with or without a match in it. */
  Place(this: void, props: { match?: ShownMatch<State, Event, Animation, Motion> }): ReactNode;
  /** The scores and the prompt, and the presses that answer it. */
  Hud(this: void, props: { match: ShownMatch<State, Event, Animation, Motion> }): ReactNode;
  /** Lies over the play and the result alike, or with `paused` adds buttons to the pause page. */
  Invitations?(this: void, props: { match: ShownMatch<State, Event, Animation, Motion>; paused?: boolean }): ReactNode;
  extras?(this: void, match: ShownMatch<State, Event, Animation, Motion>): Extra[];
  /** The class that keeps the penalties clear of what there is to press. */
  penaltiesAt?(view: MatchView<State, Event, Animation>, isCrowd: boolean): string | false;
  /** The body of the result screen. */
  Recap(this: void, props: { view: MatchView<State, Event, Animation> }): ReactNode;
  cues(beat: Beat<Motion>, view: MatchView<State, Event, Animation>): Cue[];
  /** A match can go from real dice to Plunk's and back. */
  readonly swapsDice?: boolean;
}
