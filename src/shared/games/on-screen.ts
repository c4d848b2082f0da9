import type { OnScreen } from '../match/on-screen.ts';
import { seatedOnScreen } from './beer-die/seated/on-screen.ts';
import { standingOnScreen } from './beer-die/standing/on-screen.ts';
import { bembelOnScreen } from './bembel/on-screen.ts';
import { biscuitOnScreen } from './biscuit/on-screen.ts';
import type { GameId } from './ids.ts';

/** Kept apart from the rules, so that judging a record loads no physics. */
export const ON_SCREEN: Record<GameId, OnScreen> = {
  bembel: bembelOnScreen,
  'beer-die-seated': seatedOnScreen,
  'beer-die-standing': standingOnScreen,
  biscuit: biscuitOnScreen,
};
