import { isPlainObject } from 'es-toolkit';
import type { AnyAction, Player } from '../engine/game.ts';
import type { Setup } from '../engine/record.ts';
import type { GameId } from '../games/ids.ts';
import { personOf } from '../party/tags.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export type Seat = Setup['players'][number];

/** Undefined for a person. */
export const botLevel = (seat: Seat | undefined): Level | undefined =>
  LEVELS.find((level) => level === seat?.meta?.bot);

/** Whether a match begins with real dice. */
export const atRealTable = (setup: Pick<Setup, 'meta'> | undefined): boolean => setup?.meta?.real === true;

export const levelsOf =
  (seats: readonly Seat[]) =>
  (player: Player): Level | undefined =>
    botLevel(seats[player]);

const BOT_NAMES = ['Hops', 'Barley', 'Pip', 'Malt'];

/** Four medium bots with the default options, as `simulate` and `--demo` play. */
export const botSetup = (game: GameId): Setup => ({
  game,
  players: BOT_NAMES.map((name) => ({ name, meta: { bot: 'medium' } })),
});

/** An action that brings somebody to the table: a substitute takes over a seat, and a newcomer adds one. */
export type Arrival = AnyAction & { name: string; player?: Player };

export const isArrival = (action: unknown): action is Arrival =>
  isPlainObject(action) && (action.type === 'substitute' || action.type === 'join') && typeof action.name === 'string';

/** The seats after these actions. */
export function reseat(before: Seat[], actions: readonly AnyAction[]): Seat[] {
  const arrivals = actions.filter(isArrival);
  if (arrivals.length === 0) return before;
  const seats = [...before];
  for (const arrival of arrivals) {
    const person = personOf(arrival);
    seats[arrival.player ?? seats.length] = { name: arrival.name, ...(person && { meta: { person } }) };
  }
  return seats;
}
