import { cloneDeepWith, mapValues, omit } from 'es-toolkit';
import { defaultName } from '../match/names.ts';
import { botLevel, personOf, type Seat } from '../match/seats.ts';
import { t } from '../text/index.ts';
import { nameKey } from './names.ts';
import type { Night, Party, Person } from './party.ts';
import { peopleNamed, withMeta } from './roster.ts';
import { mapSeats, type Seated } from './seating.ts';
import type { Settings } from './settings.ts';

/** Says whether a seat is that of the person being erased. */
export type IsTheirs = (seat: Seat) => boolean;

/** A seat with no id goes by its name, unless a namesake stays on the roster. */
export function seatsOfPerson({ people }: Party, { id, merged, name }: Person): IsTheirs {
  const only = peopleNamed(people, name).length === 1;
  return (seat) => {
    const person = personOf(seat);
    if (person !== undefined) return person === id || merged.includes(person);
    return only && !botLevel(seat) && nameKey(seat.name) === nameKey(name);
  };
}

export const eraseFromRecord = <Subject extends Seated>(subject: Subject, isTheirs: IsTheirs): Subject =>
  mapSeats(subject, (seat) => (isTheirs(seat) ? withMeta({ ...seat, name: t('Guest') }, { person: undefined }) : seat));

export const eraseFromSettings = (settings: Settings, isTheirs: IsTheirs): Settings => ({
  ...settings,
  setups: mapValues(settings.setups, (setup) => ({
    ...setup,
    players: setup.players.map((seat, player) =>
      isTheirs(seat) ? withMeta({ ...seat, name: defaultName(player) }, { person: undefined }) : seat,
    ),
  })),
});

/** An erased person's place in a team stays, since results and the order of the queue were played with it. */
const eraseFromNight = (night: Night, ids: string[], standIn: string): Night => ({
  ...cloneDeepWith(night, (value) => (ids.includes(value) ? standIn : undefined)),
  presence: omit(night.presence, ids),
});

/** `standIn` is an id that means nobody. */
export const eraseFromParty = (party: Party, { id, merged }: Person, standIn: string): Party => ({
  ...party,
  people: party.people.filter((person) => person.id !== id),
  nights: party.nights.map((night) => eraseFromNight(night, [id, ...merged], standIn)),
});
