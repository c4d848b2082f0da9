import { mapValues, partition, union } from 'es-toolkit';
import { defaultName } from '../match/names.ts';
import type { Seat } from '../match/seats.ts';
import { t } from '../text/index.ts';
import { everybodyIn, rosterOf } from './merges.ts';
import { withoutPeople } from './nights.ts';
import type { Party } from './party.ts';
import { idsOf, type Person } from './person.ts';
import { idOfName, peopleNamed, whoIs, withMeta } from './roster.ts';
import { mapSeats, namedIn, type Seated } from './seating.ts';
import type { Settings } from './settings.ts';

/** Says whether a seat is that of somebody who has been removed. */
export type IsRemoved = (seat: Seat) => boolean;

/** A seat with no id goes by its name. */
export function seatsOfRemoved(ids: readonly string[]): IsRemoved {
  const removed = new Set(ids);
  return (seat) => removed.size > 0 && removed.has(whoIs(seat) ?? '');
}

export function eraseFromRecord<Subject extends Seated>(subject: Subject, isRemoved: IsRemoved): Subject {
  if (!namedIn(subject).some(isRemoved)) return subject;
  return mapSeats(subject, (seat) =>
    isRemoved(seat) ? withMeta({ ...seat, name: t('Guest') }, { person: undefined }) : seat,
  );
}

export const eraseFromSettings = (settings: Settings, isRemoved: IsRemoved): Settings => ({
  ...settings,
  setups: mapValues(settings.setups, (setup) => ({
    ...setup,
    players: setup.players.map((seat, player) =>
      isRemoved(seat) ? withMeta({ ...seat, name: defaultName(player) }, { person: undefined }) : seat,
    ),
  })),
});

/** Every id that a person goes by. Their names count too, unless a namesake stays on the roster. */
export function idsToRemove(party: Party, person: Person): string[] {
  const [own, others] = partition(everybodyIn(party), ({ id }) => idsOf(person).includes(id));
  const names = own.filter(({ name }) => peopleNamed(others, name).length === 0).map(({ name }) => idOfName(name));
  return union(idsOf(person), names);
}

/** The ids stay on a list, so that no archive can bring these people back. */
export function withRemoved(party: Party, ids: readonly string[]): Party {
  const removed = union(party.removed, ids).toSorted();
  return {
    ...party,
    ...rosterOf(everybodyIn(party).filter(({ id }) => !removed.includes(id))),
    removed,
    nights: party.nights.map((night) => withoutPeople(night, removed)),
  };
}
