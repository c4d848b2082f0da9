import { z } from 'zod';
import { GAME_IDS } from '../games/ids.ts';
import { readJson } from '../json.ts';
import { t } from '../text/index.ts';
import { check } from './check.ts';
import { meta, text } from './fields.ts';
import { isRefusal, type Refusal } from './game.ts';

export const FORMAT = 1;

/** Larger files are refused without being read. */
export const MAX_RECORD_BYTES = 16 * 1024 * 1024;

export const setupSchema = z.strictObject({
  game: z.enum(GAME_IDS),
  players: z.array(z.strictObject({ name: text, meta })),
  options: z.record(z.string(), z.unknown()).optional(),
  meta,
});

const recordSchema = z.strictObject({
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

export const checkRecord = (json: unknown): MatchRecord | Refusal => check(recordSchema, json, () => t('the record'));

export function readRecord(bytes: Uint8Array): MatchRecord | Refusal {
  const read = readJson(bytes);
  return isRefusal(read) ? read : checkRecord(read.json);
}
