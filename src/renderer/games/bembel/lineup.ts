import type { Setup } from '#shared/engine/record.ts';
import { defaultColour, mostCans } from '#shared/games/bembel/setup.ts';
import { COLOURS, HOUSE, optionsSchema, type Colour, type Mode } from '#shared/games/bembel/types.ts';
import { highest, nth } from '#shared/lists.ts';
import type { Seat } from '#shared/match/seats.ts';

/** A setup as its form edits it. Each edit mends what it would otherwise break, so the host rarely meets a refusal. */
export interface Lineup {
  mode: Mode;
  cans: number;
  seats: Seat[];
  colours: Colour[];
}

export function toLineup({ players, options }: Setup): Lineup {
  const { mode = 'classic', cans = HOUSE, colours = [] } = optionsSchema.safeParse(options).data ?? {};
  return { mode, cans, seats: players, colours: players.map((_, player) => colours[player] ?? defaultColour(player)) };
}

export function toSetup({ mode, cans, seats, colours }: Lineup): Setup {
  const room = Math.max(mostCans(mode, colours), 1);
  return { game: 'bembel', players: seats, options: { mode, colours, cans: Math.min(cans, room) } };
}

export function addSeat(lineup: Lineup, seat: Seat): Lineup {
  const { mode, seats, colours } = lineup;
  const [emptiest = 'pur'] = highest(COLOURS, (colour) => -colours.filter((each) => each === colour).length);
  const outgrown = mode === 'classic' && seats.length >= COLOURS.length;
  return { ...lineup, mode: outgrown ? 'groups' : mode, seats: [...seats, seat], colours: [...colours, emptiest] };
}

export const removeSeat = (lineup: Lineup): Lineup => ({
  ...lineup,
  seats: lineup.seats.slice(0, -1),
  colours: lineup.colours.slice(0, -1),
});

export function withMode(lineup: Lineup, mode: Mode): Lineup {
  const shared = new Set(lineup.colours).size < lineup.colours.length;
  const colours =
    mode === 'classic' && shared ? lineup.seats.map((_, player) => defaultColour(player)) : lineup.colours;
  return { ...lineup, mode, colours };
}

/** In a classic match, whoever had that colour gets the player's old one. */
export function nextColour(lineup: Lineup, player: number): Lineup {
  const old = nth(lineup.colours, player);
  const next = defaultColour(COLOURS.indexOf(old) + 1);
  const others = lineup.colours.map((colour) => (lineup.mode === 'classic' && colour === next ? old : colour));
  return { ...lineup, colours: others.with(player, next) };
}
