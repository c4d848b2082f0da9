import { refuse, type Refusal } from '../../../engine/game';
import { MOST, SEATED } from '../numbers';
import type { SeatedOptions } from './types';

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

export const bansBookWords = (banned: string[]): boolean => BOOK_WORDS.every((word) => banned.includes(word));

/** The banned words that a screen may print: the book's two go by their nicknames. */
export const houseWords = (banned: string[]): string[] =>
  bansBookWords(banned) ? banned.filter((word) => !BOOK_WORDS.includes(word)) : banned;

/** The list to ban, from what someone typed, such as "Beer; drink ,, CUP". */
export function readBannedWords(typed: string, withBookWords: boolean): string[] | Refusal {
  const own = typed.split(/[,;\n]/).map(tidy);
  const words = [...new Set([...(withBookWords ? BOOK_WORDS : []), ...own.filter(Boolean)])];
  if (words.some((word) => word.length > MOST.wordLetters))
    return refuse(`A banned word has at most ${MOST.wordLetters} letters. Put commas between words.`);
  return words.length > MOST.words ? refuse(`A table can ban at most ${MOST.words} words in all.`) : words;
}
