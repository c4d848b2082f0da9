import { sum } from '../lists.ts';
import type { Game } from '../match/game.ts';
import type { Night } from './party.ts';
import type { Person } from './person.ts';
import type { Summary } from './summary.ts';

type Pouring = Pick<Night, 'dry' | 'pour'>;
type Drinker = Pick<Person, 'drink' | 'limit'>;

/** The millilitres in a glass or can, for someone who has not said what theirs holds. */
export const usualSize = ({ penalties }: Game): number => penalties.usualMl ?? 330;

/** A person's penalties in these matches, in glasses as each match poured them. */
export function glassesOf({ id, merged }: Pick<Person, 'id' | 'merged'>, summaries: readonly Summary[]): number {
  const ids: unknown[] = [id, ...merged];
  const parts = summaries.flatMap((summary) => summary.parts).filter(({ person }) => ids.includes(person));
  return sum(parts.map(({ glasses }) => Math.max(glasses, 0)));
}

export const pourOf = ({ dry, pour }: Pouring): number => (dry ? 0 : pour);

/** The glasses that a person really drinks, of those poured for them. */
export const drunkOf = ({ drink, limit = Infinity }: Drinker, poured: number): number =>
  drink === 'none' ? 0 : Math.min(poured, limit);

/** Ten tenths do not quite add up to a glass, and the rest is nothing to drink. */
const ROUNDING = 1e-6;

/** The glasses that one penalty pours, after `before` were poured. It stops at the limit, and 0 is a dry penalty. */
export function measureOf(drinker: Drinker, night: Pouring, before: number, glasses: number): number {
  const measure = drunkOf(drinker, before + glasses * pourOf(night)) - drunkOf(drinker, before);
  return measure < ROUNDING ? 0 : measure;
}

const BETWEEN_BREAKS = { matches: 3, ms: 45 * 60 * 1000 };

/** Whether a water break follows the match `id`, which has just ended. `summaries` are tonight's, oldest first. */
export function isWaterBreak(summaries: readonly Summary[], id: string, now: number): boolean {
  const played = summaries.filter(({ over, parts }) => over && parts.some(({ bot }) => !bot));
  const latest = played.find((match) => match.id === id);
  if (!latest) return false;
  const inOrder = [...played.filter((match) => match !== latest), latest];
  let since: number | undefined;
  let matches = 0;
  for (const [index, { startedAt }] of inOrder.entries()) {
    // A record does not say when it ended, so the start of the next stands in.
    const endedAt = inOrder[index + 1]?.startedAt ?? now;
    since ??= startedAt;
    matches++;
    if (matches >= BETWEEN_BREAKS.matches || endedAt - since >= BETWEEN_BREAKS.ms) [since, matches] = [undefined, 0];
  }
  return matches === 0;
}
