import { t } from '../text/index.ts';
import { MOST, tooDeep } from './limits.ts';
import { refuse, type Refusal } from './rules.ts';

/** An archive holds its records two levels down. */
const FILE_DEPTH = MOST.depth + 2;

/** The index of the quote that closes a string, or of the end of its line if none does. */
function endOfString(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** Counts brackets and commas, since `JSON.parse` has no limits and builds everything before it can be looked at. */
export function textPastLimits(text: string): Refusal | undefined {
  const outer: number[] = [];
  let inList = 1;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === ']' || mark === '}') inList = outer.pop() ?? 1;
    else if (mark === '[' || mark === '{') {
      if (outer.push(inList) > FILE_DEPTH) return tooDeep(MOST.depth);
      inList = 1;
      values++;
    } else if (mark === ',') {
      if (++inList > MOST.inList)
        return refuse(t('A list can hold at most {limit, number} values.', { limit: MOST.inList }));
      values++;
    }
  }
  return values > MOST.values
    ? refuse(t('A file can hold at most {limit, number} values.', { limit: MOST.values }))
    : undefined;
}
