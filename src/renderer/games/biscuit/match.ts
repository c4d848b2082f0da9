import type { BiscuitAction, BiscuitEvent, BiscuitState } from '#shared/games/biscuit/types.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { play } from '../../match/client.ts';
import type { Shown } from '../../match/store.ts';

export type Motion = { type: 'roll' };
export type BiscuitView = MatchView<BiscuitState, BiscuitEvent, Trajectory[]>;
export type BiscuitMatch = Shown<BiscuitState, BiscuitEvent, Trajectory[], Motion>;

/** The latest action's events, once the dice lie still. */
export const revealed = ({ view, state }: BiscuitMatch): BiscuitEvent[] => (state === view.state ? view.events : []);

export const answer = (view: BiscuitView, action: BiscuitAction): void => play(view, { type: 'act', action });
