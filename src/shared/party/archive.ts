import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { check } from '../engine/check.ts';
import { readJson } from '../engine/json.ts';
import { MAX_RECORD_BYTES, type MatchRecord } from '../engine/record.ts';
import { replay } from '../engine/referee.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { checkRecord, gameOf } from '../games/index.ts';
import { MatchHost } from '../match/host.ts';
import { t } from '../text/index.ts';
import { partySchema, type Party } from './party.ts';
import { withMeta } from './roster.ts';
import { RunningSummary } from './summarise.ts';
import type { Summary } from './summary.ts';

const MB = 1024 * 1024;
export const MAX_ARCHIVE_MB = 256;
export const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_MB * MB;

export const tooLarge = (): Refusal => refuse(t('An archive can hold at most {limit} MB.', { limit: MAX_ARCHIVE_MB }));

const ARCHIVE = 2;

const recordTooLarge = (): Refusal =>
  refuse(t('A single match can hold at most {limit} MB.', { limit: MAX_RECORD_BYTES / MB }));

const archiveSchema = z.object({ archive: z.literal([1, ARCHIVE]), party: partySchema, records: z.array(z.unknown()) });
const anyArchive = z.union([z.object({ archive: z.number() }), z.object({ records: z.array(z.unknown()) })]);
const laterArchive = z.object({ archive: z.number().gt(ARCHIVE) });

/** `records` are in JSON already. Each gets a line, so that a person can find the one that a message names. */
export const archiveText = (party: object, records: string[]): string =>
  `{"archive":${ARCHIVE},"party":${JSON.stringify(party)},"records":[\n${records.join(',\n')}\n]}\n`;

/** What a file holds. A single record has no party. The records are still to be vetted. */
export function unpack(bytes: Uint8Array): { party?: Party; records: unknown[] } | Refusal {
  if (bytes.length > MAX_ARCHIVE_BYTES) return tooLarge();
  const read = readJson(bytes);
  if (isRefusal(read)) return read;
  const { json } = read;
  if (laterArchive.safeParse(json).success) return refuse(t('It needs a later version of Plunk.'));
  if (anyArchive.safeParse(json).success) return check(archiveSchema, json, () => t('the archive'));
  return bytes.length > MAX_RECORD_BYTES ? recordTooLarge() : { records: [json] };
}

export interface Vetted {
  record: MatchRecord;
  summary: Summary;
}

/** Accepts only what could be stored, continued and counted. */
export function vet(json: unknown): Vetted | Refusal {
  const { length } = new TextEncoder().encode(JSON.stringify(json));
  const record = length > MAX_RECORD_BYTES ? recordTooLarge() : checkRecord(json);
  if (isRefusal(record)) return record;
  const { id = '', seed = '' } = pickBy(record.meta ?? {}, (value) => typeof value === 'string');
  const host = MatchHost.resume(gameOf(record), withMeta(record, { id, seed }));
  if (!isRefusal(host)) return { record, summary: new RunningSummary(host).latest };
  const fault = replay(gameOf(record).rules, record);
  if (!isRefusal(fault) || fault.action === null) return host;
  return refuse(t('Action {number}: {cause}', { number: fault.action + 1, cause: fault.refused }));
}
