import { botSetup, type Seat } from '#shared/match/seats.ts';
import { tidyName } from '#shared/party/names.ts';
import { enrolSeats } from '#shared/party/roster.ts';
import { changeParty, useParty } from '../store.ts';

/** In either language, since a set-up outlasts a change of language. */
const DEFAULT_NAME = /^(?:Player|Spieler(?:in)?|Person) \d+$/i;

/** A bot's name stays on its seat when a set-up moves to a real table. */
const isStandIn = (name: string): boolean =>
  DEFAULT_NAME.test(tidyName(name)) || botSetup('bembel').players.some((bot) => bot.name === name);

/** Links a table's seats to the roster, adding new names to it. No two seats get the same person. */
export function enrolAll(seats: Seat[]): Seat[] {
  const before = useParty.getState();
  const [party, enrolled] = enrolSeats(before, seats, { newId: () => crypto.randomUUID(), isStandIn });
  if (party !== before) changeParty(() => party);
  return enrolled;
}
