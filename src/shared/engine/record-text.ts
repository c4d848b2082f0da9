import { textPastLimits } from './json-limits.ts';
import { portable } from './json.ts';
import { bytesIn, recordPastLimits, recordTooLarge } from './limits.ts';
import { MAX_RECORD_BYTES, type MatchRecord } from './record.ts';
import type { Refusal } from './rules.ts';

/** A record as a file holds it, unless Plunk would refuse to read that file. */
export function recordText(record: MatchRecord): string | Refusal {
  const text = portable(`${JSON.stringify(record)}\n`);
  if (bytesIn(text) > MAX_RECORD_BYTES) return recordTooLarge();
  return textPastLimits(text) ?? recordPastLimits(record) ?? text;
}
