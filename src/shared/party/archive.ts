import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { check } from '../engine/check.ts';
import { textPastLimits } from '../engine/json-limits.ts';
import { NOT_TEXT, parseText, portable } from '../engine/json.ts';
import { bytesIn, MB, MOST, recordTooLarge } from '../engine/limits.ts';
import { MAX_RECORD_BYTES, type MatchRecord } from '../engine/record.ts';
import { replay } from '../engine/referee.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { checkRecord, gameOf } from '../games/index.ts';
import { MatchHost } from '../match/host.ts';
import { t } from '../text/index.ts';
import { partyPastLimits } from './party-text.ts';
import { partySchema, type Party } from './party.ts';
import { withMeta } from './roster.ts';
import { RunningSummary } from './summarise.ts';
import type { Summary } from './summary.ts';

export const MAX_ARCHIVE_MB = 256;
export const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_MB * MB;

export const tooLarge = (): Refusal => refuse(t('An archive can hold at most {limit} MB.', { limit: MAX_ARCHIVE_MB }));

const ARCHIVE = 2;

const archiveSchema = z.object({ archive: z.literal([1, ARCHIVE]), party: partySchema, records: z.array(z.unknown()) });
const anyArchive = z.union([z.object({ archive: z.number() }), z.object({ records: z.array(z.unknown()) })]);
const laterArchive = z.object({ archive: z.number().gt(ARCHIVE) });

/** `records` are in JSON already. Each gets a line, so that a person can find the one that a message names. */
export const archiveText = (party: object, records: string[]): string =>
  portable(`{"archive":${ARCHIVE},"party":${JSON.stringify(party)},"records":[\n${records.join(',\n')}\n]}\n`);

/** Why Plunk would refuse to read an archive that it is about to write. */
export const archivePastLimits = (party: object, text: string): Refusal | undefined =>
  bytesIn(text) > MAX_ARCHIVE_BYTES ? tooLarge() : (partyPastLimits(party) ?? textPastLimits(text));

/** Stands among the records for a line that holds none, so that the other lines can still be judged. */
class BadLine {
  readonly refusal: Refusal;
  constructor(refusal: Refusal) {
    this.refusal = refusal;
  }
}

const linesOf = (text: string): IteratorObject<string> => text.matchAll(/\S[^\n]*/g).map(([line]) => line.trimEnd());

/** An object on a line of its own, and then another. No single JSON value starts like that. */
function isJsonLines(text: string): boolean {
  const [first, second] = linesOf(text).take(2);
  return !!first?.startsWith('{') && !/[,:[]$/.test(first) && !!second?.startsWith('{');
}

function recordOn(line: string): unknown {
  const read = line.length > MAX_RECORD_BYTES ? recordTooLarge() : parseText(line);
  return isRefusal(read) ? new BadLine(read) : read.json;
}

function unpackLines(text: string): Unpacked | Refusal {
  const lines = [...linesOf(text).take(MOST.inList + 1)];
  if (lines.length > MOST.inList)
    return refuse(t('A file can hold at most {limit, number} matches.', { limit: MOST.inList }));
  return { records: lines.map(recordOn) };
}

/** Only an archive has a party. The records are still to be vetted. */
export interface Unpacked {
  party?: Party;
  records: unknown[];
}

/** Reads a record, an archive or JSON Lines, in UTF-8 or, with its byte order mark, UTF-16. */
export function unpack(bytes: Uint8Array): Unpacked | Refusal {
  if (bytes.length > MAX_ARCHIVE_BYTES) return tooLarge();
  const text = legacyHookDecode(bytes);
  if (text.includes(NOT_TEXT) || text.includes('\0'))
    return refuse(t('The file is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.'));
  const past = textPastLimits(text);
  if (past) return past;
  if (isJsonLines(text)) return unpackLines(text);
  if (text.length > MAX_RECORD_BYTES && !text.includes('"records"')) return recordTooLarge();

  const read = parseText(text);
  if (isRefusal(read)) return read;
  const { json } = read;
  if (laterArchive.safeParse(json).success) return refuse(t('It needs a later version of Plunk.'));
  if (!anyArchive.safeParse(json).success) return { records: [json] };
  return partyPastLimits((json as Unpacked).party) ?? check(archiveSchema, json, () => t('the archive'));
}

/** One of a file's records, not yet seen by the referee. */
export function asRecord(json: unknown): MatchRecord | Refusal {
  if (json instanceof BadLine) return json.refusal;
  return bytesIn(JSON.stringify(json)) > MAX_RECORD_BYTES ? recordTooLarge() : checkRecord(json);
}

export interface Vetted {
  record: MatchRecord;
  summary: Summary;
}

/** Accepts only what could be stored, continued and counted. */
export function vet(json: unknown): Vetted | Refusal {
  const record = asRecord(json);
  if (isRefusal(record)) return record;
  const { id = '', seed = '' } = pickBy(record.meta ?? {}, (value) => typeof value === 'string');
  const host = MatchHost.resume(gameOf(record), withMeta(record, { id, seed }));
  if (!isRefusal(host)) return { record, summary: new RunningSummary(host).latest };
  const fault = replay(gameOf(record).rules, record);
  if (!isRefusal(fault) || fault.action === null) return host;
  return refuse(t('Action {number}: {cause}', { number: fault.action + 1, cause: fault.refused }));
}
