import type { Player } from '../../../engine/rules.ts';
import { notOn } from '../teams.ts';
import { nearestTo } from './hands.ts';
import type { Rally } from './types.ts';

/** An action without the fields that say nothing. */
export const stated = (action: object): object =>
  Object.fromEntries(Object.entries(action).filter(([, value]) => value !== undefined && value !== false));

/** The defender to name: whoever last had a hand on the die, or went for it, or should have. */
export function defenderIn(rally: Rally): Player | undefined {
  const { attempts, chances, near } = rally;
  const chance = chances.findLast((each) => each !== undefined);
  const caught = attempts.find(({ result }) => result === 'caught');
  const since = attempts.findLast(({ time, result }) => result !== 'kicked' && time >= (chance?.opens ?? 0));
  const player = (caught ?? since)?.player ?? (chance && nearestTo(near, chance));
  return notOn(near, player) ? player : undefined;
}
