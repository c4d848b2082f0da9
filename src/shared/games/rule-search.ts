import { sum } from '../lists.ts';
import type { RuleText } from '../match/rule-page.ts';
import type { Wording } from '../text/index.ts';
import { GAME_IDS } from './index.ts';
import type { Rulebook } from './rulebook.ts';

export type Found = RuleText & { game: string };

/** Without case, accents, punctuation or plurals, and the same for “Füße” as for “Fuesse”. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll(/(?<=[aou])e/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.map((word) => word.replace(/(?<=...)s$/, '')) ?? [];

const FIT = { none: 0, mentioned: 1, begun: 2, named: 3 } as const;

/** A word that is still being typed fits by its beginning. */
function fit(word: string, { title, keywords = '', text }: RuleText): number {
  const names = wordsOf(`${title} ${keywords}`);
  const begins = (each: string): boolean => each.startsWith(word);
  if (names.includes(word)) return FIT.named;
  if (names.some(begins)) return FIT.begun;
  return wordsOf(text).some(begins) ? FIT.mentioned : FIT.none;
}

function score(words: string[], rule: RuleText): number {
  if (words.join('') === wordsOf(rule.id).join('')) return Infinity;
  const fits = words.map((word) => fit(word, rule));
  return fits.includes(FIT.none) ? 0 : sum(fits);
}

/** The rules that have every word of the query: the best first, and among equals those of the `current` game. */
export function searchRules(rulebook: Rulebook, query: string, current: string): Found[] {
  const words = wordsOf(query);
  const games = [current, ...GAME_IDS.filter((game) => game !== current)];
  const rules = games.flatMap((game) => rulebook[game]?.rules.map((rule) => ({ ...rule, game })) ?? []);
  return rules
    .filter((rule) => rule === rules.find(({ id }) => id === rule.id))
    .map((rule) => ({ rule, score: score(words, rule) }))
    .filter((each) => each.score > 0)
    .toSorted((one, other) => other.score - one.score)
    .map(({ rule }) => rule);
}

/** What tables argue about most. One text, so that each language can choose words that its rules use. */
export const commonArguments = ({ t }: Wording): string[] =>
  t('Whip, Heinous, Trap, Plunk, Tink, Field goal, FIFA, Strike, Thumb').split(', ');
