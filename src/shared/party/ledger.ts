import { z } from 'zod';
import { index } from '../engine/fields.ts';
import { DRINKS } from './person.ts';

const amount = z.number().min(0);

/** One penalty, as one person was asked to take it. It is private: no record, summary or export holds it. */
export const ledgerEntrySchema = z.object({
  /** Absent for somebody who is not on the roster. */
  person: z.string().optional(),
  player: index,
  /** Which entry of its match gave it. */
  index,
  night: z.string(),
  /** Milliseconds since the epoch. */
  at: z.number(),
  /** Glasses by the book. */
  book: amount,
  /** The share of that which was poured: 0 for a dry penalty. */
  pour: amount.max(1),
  /** The glasses that their limit had left. */
  left: amount.optional(),
  /** What their glass held. */
  size: amount,
  drink: z.enum(DRINKS).optional(),
  /** It follows from an overruled score, or from a match that had no ledger. */
  estimated: z.boolean().optional(),
  passed: z.boolean().optional(),
  /** It is kept for a redo, and does not count. */
  undone: z.boolean().optional(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

/** The ledger's entries by match. This class keeps them in memory; the app's adds the disk. */
export class LedgerStore {
  readonly #matches = new Map<string, readonly LedgerEntry[]>();

  /** Undefined for a match that has never had an entry. */
  of(match: string): readonly LedgerEntry[] | undefined {
    return this.#matches.get(match);
  }

  /** The entries from this time on, by match. */
  since(time: number): [match: string, entries: LedgerEntry[]][] {
    return [...this.#matches].map(([match, entries]) => [match, entries.filter(({ at }) => at >= time)]);
  }

  save(match: string, entries: readonly LedgerEntry[]): void {
    this.#matches.set(match, entries);
  }

  /** Deletes the entries of these people. */
  erase(people: readonly string[]): void {
    for (const [match, entries] of this.#matches) {
      const kept = entries.filter(({ person }) => person === undefined || !people.includes(person));
      if (kept.length < entries.length) this.save(match, kept);
    }
  }

  /** Tries again if a save failed. */
  flush(): void {}
}
