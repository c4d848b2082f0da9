import { isPlainObject, sortBy } from 'es-toolkit';
import { isRefusal, refuse, type Refusal } from './rules.ts';
import { t } from '../text/index.ts';

/** The decoder drops a byte order mark. The value is boxed, since a file may itself look like a refusal. */
export function readJson(bytes: Uint8Array | undefined): { json: unknown } | Refusal {
  try {
    return { json: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) };
  } catch (error) {
    return refuse(
      error instanceof SyntaxError
        ? t('The file is not JSON: {cause}.', { cause: error.message })
        : t('The file is not UTF-8 text.'),
    );
  }
}

/** Undefined for anything but JSON. */
export function parseJson(bytes: Uint8Array | undefined): unknown {
  const read = readJson(bytes);
  return isRefusal(read) ? undefined : read.json;
}

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isPlainObject(value) ? Object.fromEntries(sortBy(Object.entries(value), [([key]) => key])) : value;

/** The same text in whatever order the keys were set. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, inKeyOrder);
