import type { AnyEvent, Player } from '#shared/engine/rules.ts';
import type { SeatedEvent } from '#shared/games/beer-die/seated/types.ts';
import type { StandingEvent } from '#shared/games/beer-die/standing/types.ts';
import { sum } from '#shared/lists.ts';
import { findPerson, type Party } from '#shared/party/party.ts';
import type { Summary } from '#shared/party/summary.ts';

/** Who plunked or sank the die in one action. */
export function plunkerIn(events: readonly AnyEvent[]): Player | undefined {
  const ruled = events as readonly (SeatedEvent | StandingEvent)[];
  const sunk = ruled.some((event) => event.type === 'points' && 'way' in event && event.way === 'sink');
  return ruled.flatMap((event) => (event.type === 'plunk' || (sunk && event.type === 'tossed') ? event.player : []))[0];
}

/** A person's plunks and sinks in some matches. */
export function plunksOf(party: Party, id: string, summaries: readonly Summary[]): number {
  const ids = [id, ...(findPerson(party, id)?.merged ?? [])];
  return sum(
    summaries.flatMap(({ parts }) => parts.map(({ person, sinks }) => (person && ids.includes(person) ? sinks : 0))),
  );
}
