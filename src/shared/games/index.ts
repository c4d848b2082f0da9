import type { Game } from '../engine/game';
import { bembel } from './bembel/rules';
import type { GameId } from './ids';

export const GAMES = { bembel } satisfies Record<GameId, Game>;
