export const GAME_IDS = ['bembel', 'beer-die-seated', 'beer-die-standing', 'biscuit'] as const;
export type GameId = (typeof GAME_IDS)[number];
