import { intersection } from 'es-toolkit';
import type { Due } from '../match/dues.ts';
import type { LedgerEntry } from './ledger.ts';

type Placed = Pick<Due, 'player' | 'person' | 'index'>;

const isSameTaker = (one: Placed, other: Placed): boolean => one.player === other.player && one.person === other.person;

export const placeOf = ({ player, person, index }: Placed): string => `${index}/${player}/${person}`;

/** A match's penalties, and how many entries it has. */
export interface Reckoning {
  dues: Due[];
  length: number;
}

/** What a penalty may still have in common with its old self, the surest first. */
const LIKENESSES: ((due: Due, shift: number) => number | number[])[] = [
  ({ index, book }, shift) => [index + shift, book],
  ({ index }) => index,
  ({ index }, shift) => index + shift,
  ({ book }) => book,
];

/** What became of each penalty, by its old place, and which are new. */
function compare(before: Reckoning, after: Reckoning): { became: Map<string, Due>; added: Due[] } {
  const became = new Map<string, Due>();
  const parted = before.dues.findIndex((old, at) => {
    const due = after.dues[at];
    return due?.index !== old.index || due.book !== old.book || !isSameTaker(old, due);
  });
  const shared = parted < 0 ? before.dues.length : parted;
  for (const due of after.dues.slice(0, shared)) became.set(placeOf(due), due);

  // A correction that adds or removes an entry moves all that follows it.
  const shift = after.length - before.length;
  let added = after.dues.slice(shared);
  for (const likeness of LIKENESSES) {
    const keyOf = (due: Due, by: number): string => [due.player, due.person, due.estimated, likeness(due, by)].join();
    const alike = Map.groupBy(added, (due) => keyOf(due, 0));
    for (const old of before.dues.slice(shared).toReversed()) {
      const due = became.has(placeOf(old)) ? undefined : alike.get(keyOf(old, shift))?.pop();
      if (due) became.set(placeOf(old), due);
    }
    added = intersection(added, [...alike.values()].flat());
  }
  return { became, added };
}

/**
 * Carries a change of a match through to its ledger, and names the penalties that are new. One that was there before
 * keeps its time and its terms, or stays without an entry if it had none.
 */
export function reconcile(
  entries: readonly LedgerEntry[],
  before: Reckoning,
  after: Reckoning,
): { entries: LedgerEntry[]; added: Due[] } {
  const { became, added } = compare(before, after);
  const carried = (entry: LedgerEntry): LedgerEntry => {
    const due = entry.undone ? undefined : became.get(placeOf(entry));
    return due ? { ...entry, index: due.index, book: due.book, passed: due.passed } : { ...entry, undone: true };
  };
  return { entries: entries.map(carried), added };
}
