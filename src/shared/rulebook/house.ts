import type { Setup } from '../engine/record.ts';
import { optionsSchema as seatedOptions } from '../games/beer-die/seated/types.ts';
import { optionsSchema as standingOptions } from '../games/beer-die/standing/types.ts';
import type { GameId } from '../games/ids.ts';
import { RULEBOOK, type RulePage } from './index.ts';
import { seatedPage } from './beer-die-seated.ts';
import { standingPage } from './beer-die-standing.ts';

function ownPage({ game, options = {} }: Setup): RulePage | undefined {
  if (game === 'beer-die-seated') return seatedOptions.transform(seatedPage).safeParse(options).data;
  if (game === 'beer-die-standing') return standingOptions.transform(standingPage).safeParse(options).data;
  return undefined;
}

/** The rulebook, with this table's own numbers and words on its game's page. */
export function rulebookAt(setup: Setup | undefined): Record<GameId, RulePage> {
  const own = setup && ownPage(setup);
  if (!own) return RULEBOOK;
  // Titles come from the book, which was worded before a dry night could swap any that a call shares.
  const book = RULEBOOK[setup.game];
  const rules = book.rules.map((rule) => ({
    ...rule,
    text: (own.rules.find(({ id }) => id === rule.id) ?? rule).text,
  }));
  return { ...RULEBOOK, [setup.game]: { ...book, intro: own.intro, rules } };
}
