import { z } from 'zod';
import { text } from '../engine/fields.ts';
import { nth } from '../lists.ts';
import { ownWording } from '../text/index.ts';
import { queueSchema } from './queue.ts';
import { tournamentSchema } from './tournament.ts';

export const DRINKS = ['beer', 'cider', 'wine', 'mixed', 'none'] as const;
export type Drink = (typeof DRINKS)[number];

export const personSchema = z.object({
  id: z.string(),
  name: text,
  /** What the table calls them since their first plunk. */
  dieName: text.optional(),
  /** Indexes into the screen's colours and emblems. */
  colour: z.int().min(0),
  emblem: z.int().min(0),
  drink: z.enum(DRINKS).default('beer'),
  /** Of one glass or can. */
  ml: z.int().min(1).default(330),
  /** When dry, a penalty is a harmless dare rather than just a count. */
  dares: z.boolean().default(true),
  /** Glasses a night, past which penalties turn dry. */
  limit: z.number().positive().optional(),
  /** The ids of those merged into this person, whose matches count as theirs. */
  merged: z.array(z.string()).default([]),
});
export type Person = z.infer<typeof personSchema>;

export const PRESENCES = ['here', 'out', 'home'] as const;
export type Presence = (typeof PRESENCES)[number];

export const MOST_TABLES = 16;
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
  /** Milliseconds since the epoch. */
  startedAt: z.number(),
  /** By person. Anyone not named did not come. */
  presence: z.record(z.string(), z.enum(PRESENCES)).default({}),
  dry: z.boolean().default(false),
  /** The share of the book's measure that a penalty pours. */
  pour: z.number().positive().max(1).default(1),
  tables: z.array(tableSchema).min(1).optional(),
  queue: queueSchema.optional(),
  tournament: tournamentSchema.optional(),
});
export type Night = z.infer<typeof nightSchema>;

/** What people chose. All that follows from play is derived from the match records, so that an undo carries through. */
export const partySchema = z.object({
  format: z.literal(1).default(1),
  people: z.array(personSchema).default([]),
  /** Oldest first. The last is tonight. */
  nights: z.array(nightSchema).default([]),
});
export type Party = z.infer<typeof partySchema>;

const indexByRoster = new WeakMap<Person[], Map<unknown, Person>>();

const indexOf = (people: Person[]): Map<unknown, Person> =>
  new Map(people.toReversed().flatMap((person) => [person.id, ...person.merged].map((id) => [id, person])));

export function findPerson({ people }: Party, id: string | undefined): Person | undefined {
  const index = indexByRoster.get(people) ?? indexOf(people);
  indexByRoster.set(people, index);
  return index.get(id);
}

export const whoIsHere = ({ people, nights }: Party): Person[] =>
  people.filter(({ id }) => nights.at(-1)?.presence[id] === 'here');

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
