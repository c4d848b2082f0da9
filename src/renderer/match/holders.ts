import type { Setup } from '#shared/engine/record.ts';
import type { Player } from '#shared/engine/rules.ts';
import type { PhoneView } from '#shared/host/phones/room.ts';
import { nameOf } from '#shared/match/names.ts';
import { peopleIn, personOf } from '#shared/match/seats.ts';
import { findPerson } from '#shared/party/party.ts';
import { useHost } from '../ui/host.ts';

/** The phone of the person in a seat. It may be asleep. */
export function phoneOf({ players }: Setup, player: Player): PhoneView | undefined {
  const { party, phones } = useHost.getState();
  const person = phones.length > 0 ? findPerson(party, personOf(players[player])) : undefined;
  return person && phones.find((phone) => phone.person === person.id);
}

/** Those who need keys, a pad or the mouse. */
export const withoutPhones = (setup: Setup): Player[] => peopleIn(setup).filter((player) => !phoneOf(setup, player));

/** The same for two matches if the same people play them, in the same seats. */
export const peopleKey = (setup: Setup): string =>
  JSON.stringify(peopleIn(setup).map((player) => [player, nameOf(setup, player)]));
