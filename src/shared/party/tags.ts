import { z } from 'zod';
import type { Meta } from '../engine/rules.ts';

/** A match's place in a queue or a tournament. */
const fixtureSchema = z.object({
  /** The queue's or the tournament's id. */
  of: z.string(),
  /** Which of its matches this is. */
  match: z.string(),
  /** The ids of the teams in seats 0 and 1, and 2 and 3. */
  teams: z.tuple([z.string(), z.string()]),
});
export type Fixture = z.infer<typeof fixtureSchema>;

/** A match that does not count is either still listed, or out of sight. */
export const STATUSES = ['ignored', 'deleted'] as const;

/** An id names a file, so it can hold no dot and no slash. */
export const MATCH_ID = /^[\w-]{1,64}$/;

const tagsSchema = z.object({
  status: z.enum(STATUSES).optional().catch(undefined),
  id: z.string().optional().catch(undefined),
  night: z.string().optional().catch(undefined),
  /** Milliseconds since the epoch. */
  startedAt: z.number().optional().catch(undefined),
  /** The share of the book's measure that was poured. Only records from before the ledger have it. */
  pour: z.number().min(0).max(1).optional().catch(undefined),
  fixture: fixtureSchema.optional().catch(undefined),
});
export type Tags = z.infer<typeof tagsSchema>;

/** What a record's `meta` says of its place in the party. A record from elsewhere may say nothing. */
export const tagsOf = (meta: Meta | undefined): Tags => tagsSchema.parse(meta ?? {});
