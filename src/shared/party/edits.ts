// Two laptops agree on a person or a night without trusting a clock: for each field, the value that has been edited
// most often holds. Pooling in any order, any number of times, then comes to the same.
import { isEqual, sortBy } from 'es-toolkit';
import { z } from 'zod';
import { canonicalJson } from '../engine/json.ts';
import { nth } from '../lists.ts';

/** By field, how often it has been edited. One that is left out has not been. */
export const editsSchema = z.record(z.string(), z.int()).optional();
export type Edits = Record<string, number>;

/** The count of a value that is only a guess, and gives way to any other. */
export const GUESSED = -1;

export interface Edited {
  fields: Record<string, unknown>;
  edits?: Edits;
}

const orNone = (edits: Edits): Edits | undefined => (Object.keys(edits).length > 0 ? edits : undefined);

/** The edits of `before`, and one more for each field that differs now. */
export function countEdits(before: Edited, fields: Edited['fields']): Edits | undefined {
  const changed = Object.keys({ ...before.fields, ...fields }).filter(
    (key) => !isEqual(before.fields[key], fields[key]),
  );
  const counts = changed.map((key) => [key, Math.max(before.edits?.[key] ?? 0, 0) + 1] as const);
  return orNone({ ...before.edits, ...Object.fromEntries(counts) });
}

/** Between values that were edited equally often, the one that says more. */
export function pooledFields(one: Edited, other: Edited): Edited {
  const keys = Object.keys({ ...one.fields, ...one.edits, ...other.fields, ...other.edits });
  const latest = keys.map((key) => {
    const both = [one, other].map(({ fields, edits }) => {
      const text = canonicalJson(fields[key] ?? '');
      return { key, value: fields[key], count: edits?.[key] ?? 0, length: text.length, text };
    });
    return nth(sortBy(both, ['count', 'length', 'text']), 1);
  });
  return {
    fields: Object.fromEntries(latest.flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]]))),
    edits: orNone(Object.fromEntries(latest.flatMap(({ key, count }) => (count === 0 ? [] : [[key, count]])))),
  };
}
