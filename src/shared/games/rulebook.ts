import { memoize } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import { tableRules, type RulePage } from '../match/rule-page.ts';
import { ownWording, type Wording } from '../text/index.ts';
import { GAME_IDS, gameOf } from './index.ts';

export type Rulebook = Record<string, RulePage>;

function pageOf(game: string, words: Wording, options: Setup['options'] = {}): RulePage {
  const { rules, rulePage } = gameOf({ game });
  const page = rulePage(words, rules.options.safeParse(options).data ?? rules.options.parse({}));
  return { ...page, rules: [...page.rules, ...tableRules(words)] };
}

const byTheBook = memoize((words: Wording): Rulebook =>
  Object.fromEntries(GAME_IDS.map((game) => [game, pageOf(game, words)])),
);

/** Every game's rule page. That of `setup` has its own numbers and words. */
export const rulebookOf = (words: Wording, setup?: Setup): Rulebook =>
  setup ? { ...byTheBook(words), [setup.game]: pageOf(setup.game, words, setup.options) } : byTheBook(words);

export const rulePageOf = (game: string, words: Wording): RulePage => byTheBook(words)[game] ?? pageOf(game, words);

export const titleOf = (game: string, words = ownWording()): string => rulePageOf(game, words).title;
