import type { AnyAction, AnyEvent, Player } from '../engine/game';
import type { SeatedEvent, SeatedState } from '../games/beer-die/seated/types';
import type { StandingEvent } from '../games/beer-die/standing/types';
import { membersOf } from '../games/beer-die/teams';
import { FULL_CAN, GLASS, type BembelEvent } from '../games/bembel/types';
import type { BiscuitEvent } from '../games/biscuit/types';
import type { GameId } from '../games/ids';

export interface Penalty {
  player: Player;
  /** Of the glass, cup or can that they drink from. Negative where a sip is given back. */
  glasses: number;
}

/** Biscuit's rules give a drink no size. It is taken to be a mouthful. */
const MOUTHFULS_IN_GLASS = 10;

const each = (players: Player[], glasses: number): Penalty[] => players.map((player) => ({ player, glasses }));

/** BE-5: half a can, so that no size of drink pours more than the book does. */
const bembel = (event: BembelEvent): Penalty[] =>
  event.type === 'struck' ? each([event.player], GLASS / FULL_CAN) : [];

function seated(event: SeatedEvent, { options }: SeatedState): Penalty[] {
  const sips = 'drunk' in event ? event.drunk : event.type === 'sip' ? 1 : event.type === 'flicked' ? -1 : 0;
  return 'team' in event ? each(membersOf(event.team), sips / options.sipsInCup) : [];
}

const standing = (event: StandingEvent): Penalty[] => (event.type === 'kill-and-fill' ? each(event.players, 1) : []);

const biscuit = (event: BiscuitEvent): Penalty[] =>
  event.type === 'drinks' ? each(event.players, event.drinks / MOUTHFULS_IN_GLASS) : [];

const READERS: Record<GameId, { read(event: AnyEvent, state: unknown): Penalty[] }> = {
  bembel: { read: bembel },
  'beer-die-seated': { read: seated },
  'beer-die-standing': { read: standing },
  biscuit: { read: biscuit },
};

/** What an action costs each player by the book, in order of seats, leaving out those who passed on it. */
export function penaltiesOf(
  game: GameId,
  { action, events, state }: { action: AnyAction; events: AnyEvent[]; state: unknown },
): Penalty[] {
  const owed = new Map<Player, number>();
  for (const { player, glasses } of events.flatMap((event) => READERS[game].read(event, state)))
    owed.set(player, (owed.get(player) ?? 0) + glasses);
  const passed: unknown[] = Array.isArray(action.meta?.passed) ? action.meta.passed : [];
  return [...owed]
    .map(([player, glasses]) => ({ player, glasses }))
    .filter(({ player, glasses }) => glasses !== 0 && !passed.includes(player))
    .toSorted((a, b) => a.player - b.player);
}
