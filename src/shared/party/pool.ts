import { cloneDeepWith, mapKeys, sortBy, uniq } from 'es-toolkit';
import type { MatchRecord } from '../engine/record.ts';
import { personOf } from '../match/seats.ts';
import { findPerson, partySchema, type Night, type Party, type Person } from './party.ts';
import { addPerson, editPerson, peopleNamed } from './roster.ts';
import { seatsOf } from './seating.ts';

const idsOf = ({ id, merged }: Person): string[] => [id, ...merged];

const byId = (party: Party, person: Person): Person | undefined =>
  idsOf(person).flatMap((id) => findPerson(party, id) ?? [])[0];

/** A name is matched only if it means one person on each laptop, and theirs does not know ours as somebody else. */
function byName(ours: Party, theirs: Party, { name }: Person): Person | undefined {
  const [namesake, another] = peopleNamed(ours.people, name);
  const clear = namesake && !another && peopleNamed(theirs.people, name).length === 1 && !byId(theirs, namesake);
  return clear ? namesake : undefined;
}

function poolPeople(ours: Party, theirs: Party): Party {
  let party = ours;
  for (const person of theirs.people) {
    const twin = byId(party, person) ?? findPerson(party, byName(ours, theirs, person)?.id);
    const known = party;
    party = twin
      ? editPerson(party, twin.id, {
          dieName: twin.dieName ?? person.dieName,
          merged: uniq([...twin.merged, ...idsOf(person).filter((id) => !findPerson(known, id))]),
        })
      : { ...party, people: [...party.people, person] };
  }
  return party;
}

function inOurIds(night: Night, party: Party): Night {
  const ours = (id: string): string => findPerson(party, id)?.id ?? id;
  return {
    ...cloneDeepWith(night, (value) => (typeof value === 'string' ? findPerson(party, value)?.id : undefined)),
    presence: mapKeys(night.presence, (_presence, id) => ours(id)),
  };
}

/** Adds another laptop's people and nights. Where both have something to say, ours holds. */
export function poolParties(ours: Party, theirs: Party): Party {
  const party = poolPeople(ours, theirs);
  const nights = new Map(ours.nights.map((night) => [night.id, night]));
  for (const their of theirs.nights.map((night) => inOurIds(night, party))) {
    const our = nights.get(their.id);
    nights.set(their.id, {
      ...their,
      ...our,
      ...(our && { tables: our.tables }),
      presence: { ...their.presence, ...our?.presence },
    });
  }
  const tonight = (ours.people.length > 0 ? ours : theirs).nights.at(-1) ?? ours.nights.at(-1);
  return { ...party, nights: sortBy([...nights.values()], [({ id }) => Number(id === tonight?.id), 'startedAt']) };
}

/** The people in a record that came without its roster. */
export function partyOf(records: MatchRecord[]): Party {
  let party = partySchema.parse({});
  for (const seat of records.flatMap(seatsOf)) {
    const id = personOf(seat);
    if (id !== undefined && !findPerson(party, id)) party = addPerson(party, id, seat.name);
  }
  return party;
}
