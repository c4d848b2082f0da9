import { attempt, isPlainObject, sortBy } from 'es-toolkit';
import { textPastLimits } from './json-limits.ts';
import { isRefusal, refuse, type Refusal } from './rules.ts';
import { t } from '../text/index.ts';

/** What a decoder puts in the place of bytes that are not text. */
export const NOT_TEXT = '\uFFFD';

/** Escapes that character where a name really has it, so that the file is not taken for a damaged one. */
export const portable = (json: string): string => json.replaceAll(NOT_TEXT, '\\ufffd');

/** The value is boxed, since a file may itself look like a refusal. */
export function parseText(text: string): { json: unknown } | Refusal {
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    return refuse(t('The file is not JSON: {cause}.', { cause: (error as SyntaxError).message }));
  }
}

/** For the data folder, whose files are UTF-8. The decoder drops a byte order mark. */
export function readJson(bytes: Uint8Array | undefined): { json: unknown } | Refusal {
  const [, text] = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  if (text === null) return refuse(t('The file is not UTF-8 text.'));
  return textPastLimits(text) ?? parseText(text);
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
