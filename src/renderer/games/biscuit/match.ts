import type { Setup } from '#shared/engine/record.ts';
import { seated } from '#shared/games/biscuit/circle.ts';
import type { BiscuitEvent, BiscuitState } from '#shared/games/biscuit/types.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { RollMotion } from '#shared/match/tray-dice.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import type { ShownMatch } from '../../match/shown.ts';

export type BiscuitView = MatchView<BiscuitState, BiscuitEvent, Trajectory[]>;
export type BiscuitMatch = ShownMatch<BiscuitState, BiscuitEvent, Trajectory[], RollMotion>;

/** The latest action's events, once the dice lie still. */
export const revealed = (match: BiscuitMatch): BiscuitEvent[] => (match.revealed ? match.view.events : []);

/** The setup for taking seats: those who have left need no button, so they pass for bots. */
export function presentSetup({ setup, state }: BiscuitView): Setup {
  const present = seated(state);
  const players = setup.players.map((seat, player) =>
    present.includes(player) ? seat : { ...seat, meta: { bot: 'easy' } },
  );
  return { ...setup, players };
}
