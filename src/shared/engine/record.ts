import { z } from 'zod';
import { t } from '../text/index.ts';
import { meta, text } from './fields.ts';

export const FORMAT = 1;

/** Larger files are refused without being read. */
export const MAX_RECORD_BYTES = 16 * 1024 * 1024;

export const setupSchema = z.strictObject({
  game: z.string(),
  players: z.array(z.strictObject({ name: text, meta })),
  options: z.record(z.string(), z.unknown()).optional(),
  meta,
});

export const recordSchema = z.strictObject({
  format: z.literal(FORMAT, {
    error: ({ input }) =>
      typeof input === 'number' && input > FORMAT
        ? t('is {format}: a later version of Plunk wrote it', { format: input })
        : undefined,
  }),
  ...setupSchema.shape,
  // The referee checks each action in its turn, so that it can name the first one at fault.
  actions: z.array(z.unknown()),
});

/** Who plays what, by which options. */
export type Setup = z.infer<typeof setupSchema>;

/** A setup and the facts of what happened. Scores, drinks and turns are derived from it, never stored. */
export type MatchRecord = z.infer<typeof recordSchema>;
