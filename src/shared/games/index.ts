import type { Game } from '../engine/game.ts';
import { atTable } from '../engine/table.ts';
import { seated } from './beer-die/seated/rules.ts';
import { standing } from './beer-die/standing/rules.ts';
import { bembel } from './bembel/rules.ts';
import { biscuit } from './biscuit/rules.ts';
import type { GameId } from './ids.ts';

export const GAMES: Record<GameId, Game> = {
  bembel: atTable(bembel),
  'beer-die-seated': atTable(seated),
  'beer-die-standing': atTable(standing),
  biscuit: atTable(biscuit),
};
