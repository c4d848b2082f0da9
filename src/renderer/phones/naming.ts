import { LONGEST_NAME, tidyName } from '#shared/party/names.ts';
import { whoIsHere, type Person } from '#shared/party/party.ts';
import { addPerson, meantBy, setPresence, shownName } from '#shared/party/roster.ts';
import type { Phone } from '#shared/phones/room.ts';
import { t } from '#shared/text/index.ts';
import { union } from 'es-toolkit';
import { colourOf } from '../party/Badge.tsx';
import { changeParty, useParty } from '../party/store.ts';
import { button, type Offer } from './offers.ts';
import { command, useRoom } from './room.ts';

const MOST_NAMES = 30;

/** Anybody with the code can add a name, so the roster cannot be filled from a phone. */
const FULLEST_ROSTER = 500;

const isTaken = ({ id, merged }: Person): boolean =>
  useRoom.getState()?.phones.some(({ person }) => person !== undefined && [id, ...merged].includes(person)) ?? false;

function name(phone: Phone, person: string): void {
  changeParty((party) => setPresence(party, person, 'here'));
  // At once, so that a second phone cannot take the same name while the main process answers.
  useRoom.setState(
    (room) =>
      room && { ...room, phones: room.phones.map((each) => (each.id === phone.id ? { ...each, person } : each)) },
    true,
  );
  void command({ type: 'name', phone: phone.id, person });
}

/** A name that the roster has means that person, unless their phone is here already: then it is a namesake. */
function nameTyped(phone: Phone, typed: string): void {
  const party = useParty.getState();
  const tidy = tidyName(typed).slice(0, LONGEST_NAME);
  const known = meantBy(party, tidy).find((person) => !isTaken(person));
  if (known) return name(phone, known.id);
  if (!tidy || party.people.length >= FULLEST_ROSTER) return;
  const id = crypto.randomUUID();
  changeParty((now) => addPerson(now, id, tidy));
  name(phone, id);
}

/** What a phone offers until its holder has said who they are. */
export function namingOffers(phone: Phone): Offer[] {
  const party = useParty.getState();
  const free = union(whoIsHere(party), party.people).filter((person) => !isTaken(person));
  return [
    {
      kind: 'text',
      id: 'name',
      label: t('Your name'),
      submit: t('Join'),
      longest: LONGEST_NAME,
      act: ({ text = '' }) => nameTyped(phone, text),
    },
    ...free.slice(0, MOST_NAMES).map((person) => ({
      ...button(`name/${person.id}`, shownName(party, person), () => name(phone, person.id)),
      colour: colourOf(person),
    })),
  ];
}
