import type { GameId } from '../games/ids';
import { SEATED_PAGE } from './beer-die-seated';
import { STANDING_PAGE } from './beer-die-standing';
import { BEMBEL_PAGE } from './bembel';
import { BISCUIT_PAGE } from './biscuit';
import type { RulePage } from './page';
import { TABLE_RULES } from './table';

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
