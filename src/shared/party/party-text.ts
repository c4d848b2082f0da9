import { isPlainObject } from 'es-toolkit';
import { z } from 'zod';
import { textPastLimits } from '../engine/json-limits.ts';
import { bytesIn, lengthOf, MB, MOST } from '../engine/limits.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { t } from '../text/index.ts';
import { partySchema, type Party } from './party.ts';

export const MAX_PARTY_BYTES = 16 * MB;

const tooLarge = (): Refusal =>
  refuse(t('The guest list and its nights can hold at most {limit} MB.', { limit: MAX_PARTY_BYTES / MB }));

/** For anything that may be a party, before the costly look at each of its parts. */
export function partyPastLimits(json: unknown): Refusal | undefined {
  if (!isPlainObject(json)) return undefined;
  if (lengthOf(json.people) > MOST.people)
    return refuse(t('The guest list can hold at most {limit, number} people.', { limit: MOST.people }));
  if (lengthOf(json.nights) > MOST.nights)
    return refuse(t('Plunk can keep at most {limit, number} nights.', { limit: MOST.nights }));
  const { length } = JSON.stringify(json, undefined, 2);
  if (length > MAX_PARTY_BYTES) return tooLarge();
  // To name one fault, a parse collects them all, and a large party can have millions. This stops at the first.
  return length > MB && !z.validate(partySchema, json)
    ? refuse(t('The guest list in the archive is damaged.'))
    : undefined;
}

/** The text of party.json, unless Plunk would refuse to read it. */
export function partyText(party: Party): string | Refusal {
  const text = `${JSON.stringify(party, undefined, 2)}\n`;
  return bytesIn(text) > MAX_PARTY_BYTES ? tooLarge() : (textPastLimits(text) ?? text);
}

/** Whether a pooled party could be stored, and exported again. */
export function fitsOnDisk(party: Party): true | Refusal {
  const text = partyPastLimits(party) ?? partyText(party);
  return isRefusal(text) ? text : true;
}
