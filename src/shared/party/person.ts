import { z } from 'zod';
import { text } from '../engine/fields.ts';
import { seeded } from '../random.ts';
import { editsSchema, GUESSED } from './edits.ts';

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
  /** The person whom they have been merged into. */
  into: z.string().optional(),
  /** A namesake is known to be somebody else. Without it, people of one name on two laptops are one. */
  apart: z.literal(true).optional(),
  edits: editsSchema,
  drink: z.enum(DRINKS).default('beer'),
  /** Of one glass or can. */
  ml: z.int().min(1).default(330),
  /** When dry, a penalty is a harmless dare rather than just a count. */
  dares: z.boolean().default(true),
  /** Glasses a night, past which penalties turn dry. */
  limit: z.number().positive().optional(),
  /** The ids of those merged into this person, whose matches count as theirs. It follows from `into`. */
  merged: z.array(z.string()).default([]),
});
export type Person = z.infer<typeof personSchema>;

/** What travels between laptops, and what never leaves this one. */
export const PUBLIC = ['name', 'dieName', 'colour', 'emblem', 'into', 'apart'] as const;
export const PRIVATE = ['drink', 'ml', 'dares', 'limit'] as const;

export const idsOf = ({ id, merged }: Pick<Person, 'id' | 'merged'>): string[] => [id, ...merged];

/** For an id of which only a name is known. */
export const guessedPerson = (id: string, name: string): Person => {
  const luck = seeded(id);
  const [colour, emblem] = [Math.floor(luck() * 8), Math.floor(luck() * 10)];
  return personSchema.parse({ id, name, colour, emblem, edits: { name: GUESSED, colour: GUESSED, emblem: GUESSED } });
};
