import type { Player } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import { findPerson } from '#shared/party/party.ts';
import { personOf } from '#shared/party/tags.ts';
import type { Phone } from '#shared/phones/room.ts';
import { peopleIn } from '../match/words.ts';
import { useParty } from '../party/store.ts';
import { useRoom } from './room.ts';

const sameId = (id: string | undefined): string | undefined => findPerson(useParty.getState(), id)?.id;

/** The phone of the person in a seat. It may be asleep. */
export function phoneOf({ players }: Setup, player: Player): Phone | undefined {
  const phones = useRoom.getState()?.phones;
  const person = phones && sameId(personOf(players[player]));
  return person ? phones?.find((phone) => sameId(phone.person) === person) : undefined;
}

/** The seats of a phone's holder, latest first: in Biscuit someone can leave and join again. */
export function seatsOf(setup: Setup, { person }: Phone): Player[] {
  const id = sameId(person);
  return id
    ? peopleIn(setup)
        .filter((player) => sameId(personOf(setup.players[player])) === id)
        .toReversed()
    : [];
}

/** Those who need keys, a pad or the mouse. */
export const withoutPhones = (setup: Setup): Player[] => peopleIn(setup).filter((player) => !phoneOf(setup, player));

export const isAsleep = (setup: Setup, player: Player): boolean => phoneOf(setup, player)?.connected === false;
