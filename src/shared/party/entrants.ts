import { memoize } from 'es-toolkit';
import { nth } from '../lists.ts';
import { findPerson, type Party } from './party.ts';
import type { Person } from './person.ts';
import type { Part, Summary } from './summary.ts';

/** A person or a pair in one match. A bot or an unnamed seat has no `people`. */
export interface Entrant {
  people: Person[];
  side: number;
  parts: Part[];
}

export type Field = (match: Summary) => Entrant[];

export const rowKeyOf = (people: readonly Person[]): string =>
  people.length === 1 ? nth(people, 0).id : people.map(({ id }) => id).join('+');

export function bySide<Item extends { side: number }>(items: readonly Item[]): Item[][] {
  const sides: Item[][] = [];
  for (const item of items) (sides[item.side] ??= []).push(item);
  // A side that nobody is on leaves a hole.
  return sides.filter(Boolean);
}

/** Everyone on their own. People who have been merged are one entrant. */
export function singles(party: Party): Field {
  const find = memoize((id: string | undefined) => findPerson(party, id));
  return ({ parts }) => {
    const entrants: Entrant[] = [];
    for (const part of parts) {
      const person = find(part.person);
      const earlier = person && entrants.find(({ people, side }) => people[0] === person && side === part.side);
      if (earlier) earlier.parts.push(part);
      else entrants.push({ people: person ? [person] : [], side: part.side, parts: [part] });
    }
    return entrants;
  };
}

/** Each side as one entrant, which is a pair if two people from the roster finished the match for it. */
export function pairs(party: Party): Field {
  const field = singles(party);
  return (match) =>
    bySide(field(match)).map((all) => {
      const members = all.filter(({ parts }) => parts.some(({ replaced }) => !replaced));
      const people = members.flatMap((member) => member.people).toSorted((a, b) => (a.id < b.id ? -1 : 1));
      return {
        people: members.length === 2 && people.length === 2 ? people : [],
        side: all[0]?.side ?? 0,
        parts: members.flatMap(({ parts }) => parts),
      };
    });
}
