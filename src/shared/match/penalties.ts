import type { Entry } from '../engine/referee.ts';
import type { AnyAction, AnyEvent, Player } from '../engine/rules.ts';

export interface Penalty {
  player: Player;
  /** Of the glass, cup or can that they drink from. Negative where a sip is given back. */
  glasses: number;
}

/** How a game counts its penalties. */
export interface Penalties<State = unknown, Event = AnyEvent> {
  /** Who is given how many by an event, in the game's own unit: strikes, sips, refills or drinks. */
  of(this: void, event: Event): [players: Player[], count: number] | undefined;
  /** How many of them empty a glass. */
  inGlass(this: void, state: State): number;
  /** What it would have cost to play from one score to another. Negative where points are taken away. */
  estimate?(this: void, before: number[], after: number[], state: State): Penalty[];
  /** What a glass or can holds for someone who has not said, where that is not a usual bottle. */
  usualMl?: number;
}

/** What an action costs each player by the book, in order of seats, whether or not they passed on it. */
export function costsOf({ of, inGlass }: Penalties, { events, state }: Pick<Entry, 'events' | 'state'>): Penalty[] {
  const counts = new Map<Player, number>();
  for (const event of events) {
    const [players, count] = of(event) ?? [[], 0];
    for (const player of players) counts.set(player, (counts.get(player) ?? 0) + count);
  }
  return [...counts]
    .filter(([, count]) => count !== 0)
    .map(([player, count]) => ({ player, glasses: count / inGlass(state) }))
    .toSorted((a, b) => a.player - b.player);
}

/** Those who passed on the penalty that an action gave them. */
export const passersOf = ({ meta }: AnyAction): unknown[] => (Array.isArray(meta?.passed) ? meta.passed : []);

/** The same costs, leaving out those who passed. */
export const penaltiesOf = (penalties: Penalties, entry: Entry): Penalty[] =>
  costsOf(penalties, entry).filter(({ player }) => !passersOf(entry.action).includes(player));
