import type { AnyAction, Player } from '../engine/game';
import type { Setup } from '../engine/record';
import type { GameId } from '../games/ids';
import { personOf } from '../party/tags';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export type Seat = Setup['players'][number];

/** Undefined for a person. */
export const botLevel = (seat: Seat | undefined): Level | undefined =>
  LEVELS.find((level) => level === seat?.meta?.bot);

/** Whether a match begins with real dice. */
export const atRealTable = (setup: Pick<Setup, 'meta'> | undefined): boolean => setup?.meta?.real === true;

const BOT_NAMES = ['Hops', 'Barley', 'Pip', 'Malt'];

/** Four medium bots with the default options, as `simulate` and `--demo` play. */
export const botSetup = (game: GameId): Setup => ({
  game,
  players: BOT_NAMES.map((name) => ({ name, meta: { bot: 'medium' } })),
});

/** The seats after an action: a substitute takes one over, and a newcomer adds one. */
export function reseat(seats: Seat[], action: AnyAction): Seat[] {
  if (action.type !== 'substitute' && action.type !== 'join') return seats;
  const { name, player } = action as AnyAction & { name: string; player?: Player };
  const person = personOf(action);
  const seat = { name, ...(person && { meta: { person } }) };
  return player === undefined ? [...seats, seat] : seats.with(player, seat);
}
