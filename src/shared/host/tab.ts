import { isEqual } from 'es-toolkit';
import { duesOf, type Due } from '../match/dues.ts';
import type { MatchHost } from '../match/host.ts';
import type { MatchView } from '../match/messages.ts';
import { measureOf, pourOf } from '../party/care.ts';
import type { LedgerEntry } from '../party/ledger.ts';
import { placeOf, reconcile, type Reckoning } from '../party/reconcile.ts';
import { tagsOf } from '../party/tags.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Venue } from './venue.ts';

/** Keeps the ledger in step with one open match. What the match held when it was opened is not served again. */
export class Tab {
  readonly #venue: Venue;
  #match: MatchHost;
  readonly #id: string;
  readonly #stopwatch: Stopwatch;
  #before: Reckoning;

  constructor(venue: Venue, match: MatchHost) {
    this.#venue = venue;
    this.#match = match;
    this.#id = match.id;
    this.#stopwatch = new Stopwatch(venue.clock, match.game);
    this.#before = this.#reckon();
  }

  /** What the match's last entry asked of people tonight. */
  get latest(): LedgerEntry[] {
    const { since } = this.#venue.evening;
    const last = this.#match.entries.length - 1;
    return this.#stored.filter(({ index, at, undone }) => index === last && at >= since && !undone);
  }

  /** For a stored match that has been put right. One from an earlier night adds nothing to tonight's counts. */
  amend(next: MatchHost): void {
    const { since } = this.#venue.evening;
    const isTonights = (tagsOf(next.record.meta).startedAt ?? 0) >= since || this.#stored.some(({ at }) => at >= since);
    this.#match = next;
    this.follow({ real: true }, isTonights);
  }

  /** After every change of the match. */
  follow({ happened, real }: Pick<MatchView, 'happened' | 'real'>, servesNew = true): void {
    const { clock, evening, ledger, store } = this.#venue;
    const [before, after, last] = [this.#before, this.#reckon(), this.#match.entries.at(-1)];
    this.#before = after;
    const isNew = happened !== undefined && after.length > before.length;
    if (last && isNew) this.#stopwatch.lap(last);

    // Once something new has happened, there is nothing to redo.
    const kept = this.#stored.filter(({ undone }) => !(undone && isNew));
    const { entries, added } = reconcile(kept, before, after);
    const draft = { match: this.#id, game: this.#match.game, entries };
    const pour = pourOf(evening.tonight, real ? 1 : this.#stopwatch.share);
    for (const due of added) {
      const undone = takeUndone(entries, due);
      const fits =
        undone && (undone.at < evening.since || measureOf(undone) <= (ledger.leftFor(due, draft) ?? Infinity));
      if (fits) entries.push(undone);
      else if (servesNew) entries.push(ledger.serve(due, pour, clock.now(), draft));
    }
    if (!isEqual(entries, this.#stored)) store.ledger.save(this.#id, entries);
  }

  get #stored(): readonly LedgerEntry[] {
    return this.#venue.store.ledger.of(this.#id) ?? [];
  }

  #reckon(): Reckoning {
    const { game, record, entries } = this.#match;
    return { dues: duesOf(game, record, entries), length: entries.length };
  }
}

/** Removes the undone entry that a redo brings back, and returns it as it counts again. */
function takeUndone(entries: LedgerEntry[], due: Due): LedgerEntry | undefined {
  const at = entries.findLastIndex((entry) => entry.undone && placeOf(entry) === placeOf(due));
  const [entry] = at < 0 ? [] : entries.splice(at, 1);
  return entry && { ...entry, book: due.book, passed: due.passed, undone: false };
}
