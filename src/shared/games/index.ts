import type { Game } from '../engine/game';
import { seated } from './beer-die/seated/rules';
import { standing } from './beer-die/standing/rules';
import { bembel } from './bembel/rules';
import { biscuit } from './biscuit/rules';
import type { GameId } from './ids';

export const GAMES = {
  bembel,
  'beer-die-seated': seated,
  'beer-die-standing': standing,
  biscuit,
} satisfies Record<GameId, Game>;
