import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { text } from '../engine/fields.ts';
import { nth } from '../lists.ts';
import { ownWording } from '../text/index.ts';
import { editsSchema } from './edits.ts';
import { everybodyIn, rosterOf, withNamesakesApart } from './merges.ts';
import { guessedPerson, idsOf, personSchema, type Person } from './person.ts';
import { queueSchema } from './queue.ts';
import { tournamentSchema } from './tournament.ts';

export const PRESENCES = ['here', 'out', 'home'] as const;
export type Presence = (typeof PRESENCES)[number];

export const MOST_TABLES = 16;
export const LONGEST_NIGHT_NAME = 40;
export const LONGEST_TABLE_NAME = 20;

const tableSchema = z.object({
  /** From 1. It stays the same when other tables come and go. */
  number: z.int().min(1).max(MOST_TABLES),
  name: text.optional(),
  /** The id of the match on it. */
  match: z.string().optional(),
});
export type NightTable = z.infer<typeof tableSchema>;

export const nightSchema = z.object({
  id: z.string(),
  name: text.optional(),
  /** Milliseconds since the epoch. */
  startedAt: z.number(),
  /** By person. Anyone not named did not come. */
  presence: z.record(z.string(), z.enum(PRESENCES)).default({}),
  dry: z.boolean().default(false),
  /** The share of the usual measure that a penalty pours. */
  pour: z.number().positive().max(1).default(1),
  /** The usual measure is the book's even on screen, where it otherwise keeps to a real table's pace. */
  byTheBook: z.boolean().optional(),
  tables: z.array(tableSchema).min(1).optional(),
  queue: queueSchema.optional(),
  tournament: tournamentSchema.optional(),
  edits: editsSchema,
});
export type Night = z.infer<typeof nightSchema>;

/** Nobody came, and nothing was set up. */
export const isBlank = ({ name, presence, queue, tournament }: Night): boolean =>
  Object.keys(presence).length === 0 && !(name ?? queue ?? tournament);

export const PARTY_FORMAT = 2;

/** Format 1 kept only the ids of those who had been merged, and any two people on its roster were two. */
function fromFormat1(people: Person[]): Person[] {
  const absorbed = people.flatMap(({ id: into, name, merged }) =>
    merged
      .map((id) => guessedPerson(id, name))
      .map((person) => ({ ...person, into, edits: { ...person.edits, into: 1 } })),
  );
  return withNamesakesApart(uniqBy([...people, ...absorbed], ({ id }) => id));
}

/** What people chose. All that follows from play is derived from the match records, so that an undo carries through. */
export const partySchema = z
  .object({
    format: z.literal([1, PARTY_FORMAT]).default(1),
    people: z.array(personSchema).default([]),
    absorbed: z.array(personSchema).default([]),
    /** The ids of those who have been removed. */
    removed: z.array(z.string()).default([]),
    /** Oldest first, and then tonight. */
    nights: z.array(nightSchema).default([]),
    /** By this laptop's clock: when the party began, if that was not when tonight did, and when it last changed. */
    since: z.number().optional(),
    activeAt: z.number().optional(),
  })
  .transform((party) => ({
    ...party,
    format: PARTY_FORMAT,
    ...rosterOf(party.format === 1 ? fromFormat1(party.people) : uniqBy(everybodyIn(party), ({ id }) => id)),
  }));
export type Party = z.infer<typeof partySchema>;

const indexByRoster = new WeakMap<Person[], Map<unknown, Person>>();

const indexOf = (people: Person[]): Map<unknown, Person> =>
  new Map(people.toReversed().flatMap((person) => [person.id, ...person.merged].map((id) => [id, person])));

export function findPerson({ people }: Party, id: string | undefined): Person | undefined {
  const index = indexByRoster.get(people) ?? indexOf(people);
  indexByRoster.set(people, index);
  return index.get(id);
}

/** Undefined for somebody who has not come tonight. They may have come under an id that has been merged since. */
export const presenceOf = ({ nights }: Party, person: Person): Presence | undefined =>
  PRESENCES.find((each) => idsOf(person).some((id) => nights.at(-1)?.presence[id] === each));

export const whoIsHere = (party: Party): Person[] =>
  party.people.filter((person) => presenceOf(party, person) === 'here');

/** The host's party always has a night. */
export const tonightOf = ({ nights }: Party): Night => nth(nights, nights.length - 1);

export const changeTonight = (party: Party, change: Partial<Night>): Party => ({
  ...party,
  nights: party.nights.with(-1, { ...tonightOf(party), ...change }),
});

/** A night has one table until somebody adds more. */
export const tablesOf = (party: Party): NightTable[] => tonightOf(party).tables ?? [{ number: 1 }];

export const tableName = ({ number, name }: NightTable, { t } = ownWording()): string =>
  name ?? t('Table {number}', { number });
