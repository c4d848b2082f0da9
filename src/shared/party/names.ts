export const LONGEST_DIE_NAME = 20;
/** Names in one list. */
export const LONGEST_LIST = 200;

/** Joiners and variation selectors stay, because Persian, Indic scripts and emoji are spelt with them. */
const UNSEEN = /(?!\p{Join_Control}|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;

/** What two spellings of one name have in common. Accents count: René need not be Rene. */
export const nameKey = (name: string): string =>
  tidyName(name.normalize('NFKC').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .toUpperCase()
    .toLowerCase();

/** Without stray or invisible spaces. */
export const tidyName = (name: string): string =>
  name
    .replaceAll(/\p{White_Space}/gu, ' ')
    .replaceAll(UNSEEN, '')
    .replaceAll(/^[ \p{Join_Control}]+|[ \p{Join_Control}]+$/gu, '')
    .replaceAll(/ +/g, ' ')
    .normalize();

const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/u;
const SEPARATOR = /[,;\t，；、､،؛]/u;
const BULLET = /^(?:(?:[-–—*+>•◦‣⁃·・●○▪■□☐☑✓✔]|\[[ x]?\]|\(?\p{Nd}+[.):．）]|\p{Nd}+ [-–] |#\p{Nd}+ ) ?)+/iu;
const LAST_TWO = /(?:^| )(?:and|und|&) /u;
const QUOTED = /^["'“”„‘’‚«»‹›「『](.*)["'“”‘’«»‹›」』]$/u;
const QUOTE = /["“”„«»]/gu;

/** A quote without a partner is left over from a list that was quoted as a whole. */
const unquote = (name: string): string =>
  QUOTED.exec(name)?.[1] ?? (name.match(QUOTE)?.length === 1 ? name.replace(QUOTE, '') : name);

function namesOn(line: string): string[] {
  const items = line.split(SEPARATOR).map(tidyName);
  // Only "Ann, Ben and Cleo" ends in two names. "Thurn und Taxis" on a line of its own is one.
  const last = items.length > 1 ? (items.pop()?.split(LAST_TWO) ?? []) : [];
  return [...items, ...last].map((item) => tidyName(unquote(item.replace(BULLET, ''))));
}

/** The names in a list as people write one, in order and with any repeats. */
export const splitNames = (list: string): string[] =>
  list
    .split(LINE_BREAK)
    .flatMap(namesOn)
    .filter((name) => /[\p{L}\p{N}\p{So}]/u.test(name));
