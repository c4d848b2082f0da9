import type { AnyAction, AnyEvent, Player } from '../engine/game.ts';
import type { SeatedEvent, SeatedState } from '../games/beer-die/seated/types.ts';
import type { StandingEvent } from '../games/beer-die/standing/types.ts';
import { membersOf } from '../games/beer-die/teams.ts';
import { FULL_CAN, GLASS, type BembelEvent } from '../games/bembel/types.ts';
import type { BiscuitEvent } from '../games/biscuit/types.ts';
import type { GameId } from '../games/ids.ts';

export interface Penalty {
  player: Player;
  /** Of the glass, cup or can that they drink from. Negative where a sip is given back. */
  glasses: number;
}

/** How a game counts its penalties. */
interface Counting {
  /** Who owes how many for an event. */
  read(event: AnyEvent): [players: Player[], count: number] | undefined;
  /** How many of them empty a glass. */
  inGlass(state: unknown): number;
}

const sipsOf = (event: SeatedEvent): number =>
  'drunk' in event ? event.drunk : event.type === 'sip' ? 1 : event.type === 'flicked' ? -1 : 0;

const COUNTING: Record<GameId, Counting> = {
  bembel: {
    read: (event: BembelEvent) => (event.type === 'struck' ? [[event.player], 1] : undefined),
    // BE-5: half a can, so that no size of drink pours more than the book does.
    inGlass: () => FULL_CAN / GLASS,
  },
  'beer-die-seated': {
    read: (event: SeatedEvent) => ('team' in event ? [membersOf(event.team), sipsOf(event)] : undefined),
    inGlass: ({ options }: SeatedState) => options.sipsInCup,
  },
  'beer-die-standing': {
    read: (event: StandingEvent) => (event.type === 'kill-and-fill' ? [event.players, 1] : undefined),
    inGlass: () => 1,
  },
  biscuit: {
    read: (event: BiscuitEvent) => (event.type === 'drinks' ? [event.players, event.drinks] : undefined),
    // The rules give a drink no size. It is taken to be a mouthful.
    inGlass: () => 10,
  },
};

/** What an action costs each player by the book, in order of seats, leaving out those who passed on it. */
export function penaltiesOf(
  game: GameId,
  { action, events, state }: { action: AnyAction; events: AnyEvent[]; state: unknown },
): Penalty[] {
  const counts = new Map<Player, number>();
  for (const event of events) {
    const [players, count] = COUNTING[game].read(event) ?? [[], 0];
    for (const player of players) counts.set(player, (counts.get(player) ?? 0) + count);
  }
  const passed: unknown[] = Array.isArray(action.meta?.passed) ? action.meta.passed : [];
  return [...counts]
    .filter(([player, count]) => count !== 0 && !passed.includes(player))
    .map(([player, count]) => ({ player, glasses: count / COUNTING[game].inGlass(state) }))
    .toSorted((a, b) => a.player - b.player);
}

/** A penalty in the game's own unit: strikes, sips, refills or drinks. */
export const countOf = (game: GameId, state: unknown, glasses: number): number =>
  Math.round(glasses * COUNTING[game].inGlass(state));
