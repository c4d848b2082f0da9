import { omit, pick as pickKeys, sortBy } from 'es-toolkit';
import { nth } from '../lists.ts';
import { countEdits, GUESSED } from './edits.ts';
import { nameKey } from './names.ts';
import { PUBLIC, type Person } from './person.ts';
/** Everybody who is known: those on the roster, and those merged into them, who are kept so that it can be undone. */
export interface Roster {
  people: Person[];
  absorbed: Person[];
}

export const everybodyIn = ({ people, absorbed }: Roster): Person[] => [...people, ...absorbed];

/** Which of several stands for them all. Every laptop chooses the same. */
const foremost = (people: Person[]): Person =>
  nth(
    sortBy(people, [
      ({ edits }) => Number(edits?.name === GUESSED),
      ({ dieName }) => Number(dieName === undefined),
      'id',
    ]),
    0,
  );

/** By id, where each one's merges lead. Two laptops may have merged two people into each other. */
function endsOfMerges(all: Person[]): Map<string, Person> {
  const byId = new Map(all.map((person) => [person.id, person]));
  function endOf(person: Person, way: Person[]): Person {
    const next = byId.get(person.into ?? '');
    if (way.includes(person)) return foremost(way.slice(way.indexOf(person)));
    return next ? endOf(next, [...way, person]) : person;
  }
  return new Map(all.map((person) => [person.id, endOf(person, [])]));
}

const byName = (people: Iterable<Person>): Map<string, Person[]> =>
  Map.groupBy(new Set(people), ({ name }) => nameKey(name));

/** Works out who is who, from merges and from names. */
export function rosterOf(all: Person[]): Roster {
  const ends = endsOfMerges(all);
  const alike = byName(ends.values().filter(({ apart }) => !apart));
  const groups = Map.groupBy(all, (person) => {
    const end = ends.get(person.id) ?? person;
    return end.apart ? end : foremost(alike.get(nameKey(end.name)) ?? [end]);
  });
  const others = (head: Person): Person[] => groups.get(head)?.filter((person) => person !== head) ?? [];
  const heads = [...groups.keys()];
  return {
    people: heads.map((head) => ({
      ...head,
      merged: others(head)
        .map(({ id }) => id)
        .toSorted(),
    })),
    absorbed: heads.flatMap(others).map((person) => ({ ...person, merged: [] })),
  };
}

/** Spells out each merge that so far follows only from a name, so that it outlasts a change of that name. */
function withMergesPinned(roster: Roster): Person[] {
  const ends = endsOfMerges(everybodyIn(roster));
  const heads = new Map(roster.people.flatMap(({ id, merged }) => merged.map((each) => [each, id])));
  return [
    ...roster.people.map((person) => omit(person, ['into'])),
    ...roster.absorbed.map((person) =>
      ends.get(person.id)?.id === person.id ? { ...person, into: heads.get(person.id) } : person,
    ),
  ];
}

export function withNamesakesApart(all: Person[]): Person[] {
  const namesakes = byName(endsOfMerges(all).values());
  return all.map((person) => {
    const alike = namesakes.get(nameKey(person.name)) ?? [];
    if (!alike.includes(person)) return person;
    return alike.length > 1 ? { ...person, apart: true } : omit(person, ['apart']);
  });
}

/** Makes a change on this laptop, where two people of one name are two people, and counts its edits. */
export function changedRoster(roster: Roster, change: (all: Person[]) => Person[]): Roster {
  const before = new Map(everybodyIn(roster).map((person) => [person.id, person]));
  const counted = withNamesakesApart(change(withMergesPinned(roster))).map((person) => {
    const old = before.get(person.id);
    const edits = old && countEdits({ fields: pickKeys(old, PUBLIC), edits: old.edits }, pickKeys(person, PUBLIC));
    return edits ? { ...person, edits } : person;
  });
  return rosterOf(counted);
}
