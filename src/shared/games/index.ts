import type { Game } from '../engine/game';
import { atTable } from '../engine/table';
import { seated } from './beer-die/seated/rules';
import { standing } from './beer-die/standing/rules';
import { bembel } from './bembel/rules';
import { biscuit } from './biscuit/rules';
import type { GameId } from './ids';

export const GAMES: Record<GameId, Game> = {
  bembel: atTable(bembel),
  'beer-die-seated': atTable(seated),
  'beer-die-standing': atTable(standing),
  biscuit: atTable(biscuit),
};
