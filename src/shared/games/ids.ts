export const GAME_IDS = ['bembel'] as const;
export type GameId = (typeof GAME_IDS)[number];
