import type { GameId } from '../games/ids.ts';
import { SEATED_PAGE } from './beer-die-seated.ts';
import { STANDING_PAGE } from './beer-die-standing.ts';
import { BEMBEL_PAGE } from './bembel.ts';
import { BISCUIT_PAGE } from './biscuit.ts';
import type { RulePage } from './page.ts';
import { TABLE_RULES } from './table.ts';

export type { RulePage };

const withTableRules = (page: RulePage): RulePage => ({
  ...page,
  get tagline() {
    return page.tagline;
  },
  rules: [...page.rules, ...TABLE_RULES],
});

export const RULEBOOK: Record<GameId, RulePage> = {
  bembel: withTableRules(BEMBEL_PAGE),
  'beer-die-seated': withTableRules(SEATED_PAGE),
  'beer-die-standing': withTableRules(STANDING_PAGE),
  biscuit: withTableRules(BISCUIT_PAGE),
};
