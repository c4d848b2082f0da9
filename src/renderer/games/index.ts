import type { GameId } from '#shared/games/index.ts';
import { seatedScreens, standingScreens } from './beer-die/index.tsx';
import { bembelScreens } from './bembel/index.ts';
import { biscuitScreens } from './biscuit/index.ts';
import type { GameScreens } from '../match/screens.ts';

const SCREENS: Record<GameId, GameScreens> = {
  bembel: bembelScreens,
  'beer-die-seated': seatedScreens,
  'beer-die-standing': standingScreens,
  biscuit: biscuitScreens,
};

export const screensOf = (game: string): GameScreens => SCREENS[game as GameId];
