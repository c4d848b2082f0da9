import type { OnScreen } from '../match/on-screen';
import { seatedOnScreen } from './beer-die/seated/on-screen';
import { standingOnScreen } from './beer-die/standing/on-screen';
import { bembelOnScreen } from './bembel/on-screen';
import { biscuitOnScreen } from './biscuit/on-screen';
import type { GameId } from './ids';

/** Kept apart from the rules, so that judging a record loads no physics. */
export const ON_SCREEN: Record<GameId, OnScreen> = {
  bembel: bembelOnScreen,
  'beer-die-seated': seatedOnScreen,
  'beer-die-standing': standingOnScreen,
  biscuit: biscuitOnScreen,
};
