import { GAME_IDS, type GameId } from '../games/ids.ts';
import { sum } from '../lists.ts';
import { KEYWORDS } from './keywords.ts';
import type { RulePage } from './page.ts';

type Rule = RulePage['rules'][number];
export type Found = Rule & { game: GameId };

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
function fit(word: string, { id, title, text }: Rule): number {
  const names = wordsOf(`${title} ${KEYWORDS[id] ?? ''}`);
  const begins = (each: string): boolean => each.startsWith(word);
  if (names.includes(word)) return FIT.named;
  if (names.some(begins)) return FIT.begun;
  return wordsOf(text).some(begins) ? FIT.mentioned : FIT.none;
}

function score(words: string[], rule: Rule): number {
  if (words.join('') === wordsOf(rule.id).join('')) return Infinity;
  const fits = words.map((word) => fit(word, rule));
  return fits.includes(FIT.none) ? 0 : sum(fits);
}

/** The rules that have every word of the query: the best first, and among equals those of the `current` game. */
export function searchRules(rulebook: Record<GameId, RulePage>, query: string, current: GameId): Found[] {
  const words = wordsOf(query);
  const games = [current, ...GAME_IDS.filter((game) => game !== current)];
  const rules = games.flatMap((game) => rulebook[game].rules.map((rule) => ({ ...rule, game })));
  return rules
    .filter((rule) => rule === rules.find(({ id }) => id === rule.id))
    .map((rule) => ({ rule, score: score(words, rule) }))
    .filter((each) => each.score > 0)
    .toSorted((one, other) => other.score - one.score)
    .map(({ rule }) => rule);
}
