import { minBy } from 'es-toolkit';
import { digest } from '../engine/digest.ts';
import type { Meta } from '../engine/rules.ts';
import { nth, range } from '../lists.ts';
import { BOT_NAMES, botLevel, personOf, type Seat } from '../match/seats.ts';
import { changedRoster } from './merges.ts';
import { nameKey, tidyName } from './names.ts';
import { changeTonight, findPerson, presenceOf, type Party, type Presence } from './party.ts';
import { idsOf, personSchema, type Person } from './person.ts';

const PERSON_COLOURS = ['#ff7a6b', '#ffbf3f', '#8fd16a', '#35d6c6', '#5cb8ff', '#b79bff', '#ff8fd0', '#e9dcc3'];
const COLOURS = PERSON_COLOURS.length;
/** How many emblems the screen can draw. */
const EMBLEMS = 10;

export const colourOf = ({ colour }: Pick<Person, 'colour'>): string => nth(PERSON_COLOURS, colour % COLOURS);

type Look = Pick<Person, 'colour' | 'emblem'>;

/** Every pair, in an order in which neighbours differ in both. */
const LOOKS: Look[] = range(COLOURS * EMBLEMS).map((index) => ({
  colour: index % COLOURS,
  emblem: (index + Math.floor(index / ((COLOURS * EMBLEMS) / 2))) % EMBLEMS,
}));

export function peopleNamed(people: readonly Person[], name: string): Person[] {
  const key = nameKey(name);
  return people.filter((person) => nameKey(person.name) === key);
}

/** The rarest look, and for a namesake one with another emblem and colour. */
function freshLook(people: readonly Person[], name: string): Look | undefined {
  const namesakes = peopleNamed(people, name);
  return minBy(LOOKS, ({ colour, emblem }) => {
    const confusable = namesakes.filter((each) => each.colour === colour || each.emblem === emblem);
    const alike = people.filter((each) => each.colour === colour && each.emblem === emblem);
    return confusable.length * people.length + alike.length;
  });
}

const shownByRoster = new WeakMap<readonly Person[], Map<string, string>>();

function tellApart(people: readonly Person[]): Map<string, string> {
  const names = new Set(people.map(({ name }) => nameKey(name)));
  const given = new Set<string>();
  const isFree = (name: string): boolean => !names.has(nameKey(name)) && !given.has(nameKey(name));
  return new Map(
    people.map(({ id, name, dieName }) => {
      let shown = name;
      if (given.has(nameKey(name))) {
        shown = `${name} (${dieName ?? 2})`;
        for (let number = 2; !isFree(shown); number++) shown = `${name} (${number})`;
      }
      given.add(nameKey(shown));
      return [id, shown];
    }),
  );
}

/** A name that nobody else on the roster is shown by: "Ann", then "Ann (Ace)" or "Ann (2)" for a later namesake. */
export function shownName({ people }: Pick<Party, 'people'>, person: Person): string {
  const names = shownByRoster.get(people) ?? tellApart(people);
  shownByRoster.set(people, names);
  return names.get(person.id) ?? person.name;
}

export function setPresence(party: Party, id: string, presence: Presence): Party {
  const tonight = party.nights.at(-1);
  if (!tonight) return party;
  const ids = [id, ...idsOf(findPerson(party, id) ?? { id, merged: [] }).filter((each) => each in tonight.presence)];
  return changeTonight(party, {
    presence: { ...tonight.presence, ...Object.fromEntries(ids.map((each) => [each, presence])) },
  });
}

const withRoster = (party: Party, change: (all: Person[]) => Person[]): Party => ({
  ...party,
  ...changedRoster(party, change),
});

/** A new guest is here. */
export function addPerson(party: Party, id: string, name: string): Party {
  const person = personSchema.parse({ id, name: tidyName(name), ...freshLook(party.people, name) });
  return setPresence(
    withRoster(party, (all) => [...all, person]),
    id,
    'here',
  );
}

export const editPerson = (party: Party, id: string, change: Partial<Omit<Person, 'id'>>): Party =>
  withRoster(party, (all) => all.map((person) => (person.id === id ? { ...person, ...change } : person)));

/** No record and no night changes, so it can be undone: the matches and places of `from` count as those of `into`. */
export function mergePeople(party: Party, from: Person, into: Person): Party {
  if (from.id === into.id) return party;
  return editPerson(editPerson(party, into.id, { dieName: into.dieName ?? from.dieName }), from.id, { into: into.id });
}

export const unmerge = (party: Party, id: string): Party => editPerson(party, id, { into: undefined });

/** A seat or a record with some of its `meta` changed. What is undefined goes. */
export function withMeta<Holder extends { meta?: Meta }>({ meta, ...rest }: Holder, change: Meta): Holder {
  const kept = Object.entries({ ...meta, ...change }).filter(([, value]) => value !== undefined);
  return { ...rest, ...(kept.length > 0 && { meta: Object.fromEntries(kept) }) } as Holder;
}

export const seatPerson = (party: Party, seat: Seat, person: Person): Seat =>
  withMeta({ ...seat, name: shownName(party, person) }, { person: person.id, bot: undefined });

/** Who a typed name may mean, likeliest first: those here come before those who are not. */
export function meantBy(party: Party, name: string): Person[] {
  const key = nameKey(name);
  const isAway = (person: Person): number => Number(presenceOf(party, person) !== 'here');
  return party.people
    .filter((person) => nameKey(person.name) === key || nameKey(shownName(party, person)) === key)
    .toSorted((one, other) => isAway(one) - isAway(other));
}

/** In either language, since a set-up outlasts a change of language. */
const DEFAULT_NAME = /^(?:Player|Spieler(?:in)?|Person) \d+$/i;

/** Nobody chose such a name, so it is never added to the roster. A bot's stays on its seat at a real table. */
export const isStockName = (name: string): boolean =>
  DEFAULT_NAME.test(tidyName(name)) || [...BOT_NAMES, 'Guest', 'Gast'].includes(name);

export const idOfName = (name: string): string => `named-${digest(nameKey(name))}`;

/** The id of whoever sits in a seat. A name with no id stands for one person, the same on every laptop. */
export const whoIs = (seat: Seat): string | undefined =>
  botLevel(seat) ? undefined : (personOf(seat) ?? (isStockName(seat.name) ? undefined : idOfName(seat.name)));

/** Gives each person's seat a person of its own, who is then here. */
export function enrolSeats(before: Party, seats: Seat[], newId: () => string): [Party, Seat[]] {
  let party = before;
  const ids = seats.map((seat) => (botLevel(seat) ? undefined : findPerson(party, personOf(seat))?.id));
  for (const [player, seat] of seats.entries()) {
    if (botLevel(seat) || personOf(seat) !== undefined || nameKey(seat.name) === '') continue;
    ids[player] = meantBy(party, seat.name).find(({ id }) => !ids.includes(id))?.id;
    if (ids[player] !== undefined || isStockName(seat.name)) continue;
    party = addPerson(party, (ids[player] = newId()), seat.name);
  }
  const enrolled = seats.map((seat, player) => {
    const person = ids.indexOf(ids[player]) === player ? findPerson(party, ids[player]) : undefined;
    if (!person) return personOf(seat) === undefined ? seat : withMeta(seat, { person: undefined });
    if (presenceOf(party, person) !== 'here') party = setPresence(party, person.id, 'here');
    return seatPerson(party, seat, person);
  });
  return [party, enrolled];
}
