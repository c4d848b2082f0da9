import type { Game } from '../match/game.ts';
import { seatedGame } from './beer-die/seated/game.ts';
import { standingGame } from './beer-die/standing/game.ts';
import { bembelGame } from './bembel/game.ts';
import { biscuitGame } from './biscuit/game.ts';

export const GAMES = {
  bembel: bembelGame,
  'beer-die-seated': seatedGame,
  'beer-die-standing': standingGame,
  biscuit: biscuitGame,
} satisfies Record<string, Game>;
