import { sum } from '../lists.ts';
import type { Game } from '../match/game.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Night } from './party.ts';
import type { Person } from './person.ts';
import type { Summary } from './summary.ts';

/** The millilitres in a glass or can, for someone who has not said what theirs holds. */
export const usualSize = ({ penalties }: Game): number => penalties.usualMl ?? 330;

/**
 * The share of the book's measure that a night pours. `paced` is the share that keeps to a real table's pace, which is
 * 1 at a real table.
 */
export const pourOf = ({ dry, pour, byTheBook }: Pick<Night, 'dry' | 'pour' | 'byTheBook'>, paced: number): number =>
  dry ? 0 : pour * (byTheBook ? 1 : paced);

/** Ten tenths do not quite add up to a glass, and the rest is nothing to drink. */
export const ROUNDING = 1e-6;

type Terms = Pick<LedgerEntry, 'book' | 'pour' | 'left'>;

/** What a penalty asks of a person, in their own glasses. It stops at their limit, and 0 is a dry penalty. */
export function measureOf({ book, pour, left = Infinity }: Terms): number {
  const measure = Math.min(book * pour, left);
  return measure < ROUNDING ? 0 : measure;
}

export const isByTheBook = (terms: Terms): boolean => measureOf(terms) > terms.book - ROUNDING;

/** The glasses that a person's limit leaves after these penalties. */
export const leftFor = ({ limit = Infinity }: Pick<Person, 'limit'>, count: readonly Terms[]): number =>
  Math.max(limit - sum(count.map(measureOf)), 0);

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
