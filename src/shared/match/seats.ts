import { isPlainObject } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import type { AnyAction, Meta, Player } from '../engine/rules.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export type Seat = Setup['players'][number];

/** Undefined for a person. */
export const botLevel = (seat: Seat | undefined): Level | undefined =>
  LEVELS.find((level) => level === seat?.meta?.bot);

/** Whether a match begins with real dice. */
export const atRealTable = (setup: Pick<Setup, 'meta'> | undefined): boolean => setup?.meta?.real === true;

/** Undefined for a person. */
export type LevelOf = (player: Player) => Level | undefined;

export const levelsOf =
  (seats: readonly Seat[]): LevelOf =>
  (player) =>
    botLevel(seats[player]);

/** The seats that people fill, rather than bots. */
export const peopleIn = ({ players }: Setup): Player[] =>
  players.flatMap((seat, player) => (botLevel(seat) ? [] : player));

/** The roster id in the `meta` of a seat, or of a `substitute` or `join` action. */
export const personOf = (holder: { meta?: Meta } | undefined): string | undefined =>
  typeof holder?.meta?.person === 'string' ? holder.meta.person : undefined;

export const BOT_NAMES = ['Hops', 'Barley', 'Pip', 'Malt'];

/** Four medium bots with the default options, as `simulate` and `--demo` play. */
export const botSetup = (game: string): Setup => ({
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
