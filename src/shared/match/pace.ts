import type { Entry } from '../engine/referee.ts';
import type { Player } from '../engine/rules.ts';
import type { Game, Hand } from './game.ts';
import { costsOf } from './penalties.ts';

const CHOICE_SECONDS: Record<Hand, number> = { bot: 1.5, person: 3, real: 4 };
/** The table waits while somebody drinks. */
const PENALTY_SECONDS: Record<Hand, number> = { bot: 2, person: 5, real: 10 };

/** Few and far apart, so that the measure stays the same while the pace wavers. */
const SHARES = [1, 3 / 4, 1 / 2, 1 / 3, 1 / 4, 1 / 6, 1 / 10, 1 / 20];
const LEAST_SHARE = 1 / 50;

/** The estimated seconds of an action by `player`, and of the wait for its penalties. */
export function secondsOf(
  { simulation, pace, penalties }: Game,
  entry: Entry,
  player: Player,
  handOf: (player: Player) => Hand,
): { action: number; penalty: number } {
  const waits = costsOf(penalties, entry).map((cost) => PENALTY_SECONDS[handOf(cost.player)]);
  const seconds = simulation.thrown.includes(entry.action.type) ? pace.seconds : CHOICE_SECONDS;
  return { action: seconds[handOf(player)], penalty: Math.max(0, ...waits) };
}

/** The share of the book's measure at which play that took `seconds` pours no faster than it would with real dice. */
export function pacedShare({ pace }: Game, seconds: number, realSeconds: number): number {
  const most = (seconds / realSeconds) * (pace.people?.share ?? 1);
  return SHARES.find((share) => share <= most) ?? LEAST_SHARE;
}
