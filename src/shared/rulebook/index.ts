import type { GameId } from '../games/ids';
import { SEATED_PAGE } from './beer-die-seated';
import { STANDING_PAGE } from './beer-die-standing';
import { BEMBEL_PAGE } from './bembel';
import { BISCUIT_PAGE } from './biscuit';
import type { RulePage } from './page';

export type { RulePage };

export const RULEBOOK: Record<GameId, RulePage> = {
  bembel: BEMBEL_PAGE,
  'beer-die-seated': SEATED_PAGE,
  'beer-die-standing': STANDING_PAGE,
  biscuit: BISCUIT_PAGE,
};
