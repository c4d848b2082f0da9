import type { GameId } from '#shared/games/ids.ts';
import { seatedScreens, standingScreens } from './beer-die/index.tsx';
import { bembelScreens } from './bembel/index.ts';
import { biscuitScreens } from './biscuit/index.ts';
import type { GameScreens } from './screens.ts';

const SCREENS: Record<GameId, GameScreens> = {
  bembel: bembelScreens,
  'beer-die-seated': seatedScreens,
  'beer-die-standing': standingScreens,
  biscuit: biscuitScreens,
};

export const screensOf = (game: GameId): GameScreens => SCREENS[game];
