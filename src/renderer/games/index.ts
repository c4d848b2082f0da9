import type { GameId } from '@shared/games/ids';
import { seatedScreens, standingScreens } from './beer-die';
import { bembelScreens } from './bembel';
import { biscuitScreens } from './biscuit';
import type { GameScreens } from './screens';

const SCREENS: Record<GameId, GameScreens> = {
  bembel: bembelScreens,
  'beer-die-seated': seatedScreens,
  'beer-die-standing': standingScreens,
  biscuit: biscuitScreens,
};

export const screensOf = (game: GameId): GameScreens => SCREENS[game];
