import { GAME_IDS, type GameId } from '@shared/games/ids';
import { seatedScreens, standingScreens } from './beer-die';
import { bembelScreens } from './bembel';
import type { GameScreens } from './screens';

const SCREENS: Partial<Record<GameId, GameScreens>> = {
  bembel: bembelScreens,
  'beer-die-seated': seatedScreens,
  'beer-die-standing': standingScreens,
};

export const PLAYABLE = GAME_IDS.filter((game) => game in SCREENS);

export function screensOf(game: GameId): GameScreens {
  const screens = SCREENS[game];
  if (!screens) throw new Error(`${game} has no screens`);
  return screens;
}
