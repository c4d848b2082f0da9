import { z } from 'zod';
import { refuse, type Refusal } from '../../engine/game';
import { HEIGHTS, HIGHEST_TARGET } from './numbers';
import { PLAYERS, TEAMS } from './teams';

const NO_PLAYER = 'must be one of the four players, 0 to 3';

export const player = z.int(NO_PLAYER).min(0, NO_PLAYER).lt(PLAYERS.length, NO_PLAYER);
export const team = z.literal(TEAMS, 'must be team 0 or team 1');
export const target = z.int().min(1).max(HIGHEST_TARGET);
/** Metres above the ground. Only the simulated toss measures it; at a real table the room calls it. */
export const height = z.number().min(HEIGHTS.least).max(HEIGHTS.most);

/** Whether the facts of a throw clash, and what to say if they do. */
export type Clash = [clashes: boolean | undefined, complaint: string];

export function firstClash(clashes: Clash[]): Refusal | undefined {
  const found = clashes.find(([clash]) => clash);
  return found && refuse(found[1]);
}
