import { refuse, type Refusal } from '../../../engine/rules.ts';
import { ownWording, t, type Wording } from '../../../text/index.ts';
import { MOST, SEATED } from '../numbers.ts';
import type { SeatedOptions } from './types.ts';

/** The two numbers that nobody at this table may say. */
export const BIZZ_BUZZ: Record<number, string | undefined> = { 5: 'bizz', 7: 'buzz' };

export const spoken = (number: number): string => BIZZ_BUZZ[number] ?? String(number);

const BOOK_WORDS: readonly string[] = SEATED.bannedWords;

const tidy = (words: string): string => words.normalize().toLowerCase().replaceAll(/\s+/g, ' ').trim();

/** SE-12: the letters count wherever they stand, as in "seventy". With no `words`, the table's ear is trusted. */
export function isBanned(words: string | undefined, { bannedWords, multiples }: SeatedOptions): boolean {
  const banned = [...bannedWords, ...(multiples ? SEATED.bannedMultiples : [])];
  return banned.some((word) => words === undefined || tidy(words).includes(tidy(word)));
}

type Translator = Pick<Wording, 't'>;

/** The book's words in a wording's language. They count only once the options list them, as any word does. */
const localWords = ({ t }: Translator): string[] => [t('five'), t('seven')];
const realNames = (words: Translator): string[] => [...BOOK_WORDS, ...localWords(words)];

const bansAll = (banned: string[], words: readonly string[]): boolean => words.every((word) => banned.includes(word));

export const bansBookWords = (banned: string[], words: Translator = ownWording()): boolean =>
  bansAll(banned, BOOK_WORDS) || bansAll(banned, localWords(words));

/** At a table that does not speak English, whether it bans its own names of 5 and 7. */
export const bansLocalWords = (banned: string[], words: Translator = ownWording()): boolean | undefined =>
  bansAll(localWords(words), BOOK_WORDS) ? undefined : bansAll(banned, localWords(words));

/** The banned words that a screen may print: the book's two go by their nicknames. */
export const houseWords = (banned: string[], words: Translator = ownWording()): string[] =>
  bansBookWords(banned, words) ? banned.filter((word) => !realNames(words).includes(word)) : banned;

/** The list to ban, from what someone typed, such as "Beer; drink ,, CUP". */
export function readBannedWords(typed: string, withBookWords: boolean): string[] | Refusal {
  const own = typed.split(/[,;\n]/).map(tidy);
  const words = [...new Set([...(withBookWords ? realNames(ownWording()) : []), ...own.filter(Boolean)])];
  if (words.some((word) => word.length > MOST.wordLetters))
    return refuse(t('A banned word has at most {most} letters. Put commas between words.', { most: MOST.wordLetters }));
  return words.length > MOST.words
    ? refuse(t('A table can ban at most {most} words in all.', { most: MOST.words }))
    : words;
}
