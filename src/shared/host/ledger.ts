import { isRefusal } from '../engine/rules.ts';
import { duesOf, type Due } from '../match/dues.ts';
import type { Game } from '../match/game.ts';
import { leftFor, usualSize } from '../party/care.ts';
import type { LedgerEntry } from '../party/ledger.ts';
import { findPerson } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { tagsOf } from '../party/tags.ts';
import type { Evening } from './evening.ts';
import type { Store } from './surroundings.ts';

/** A match's entries that are about to take the place of its stored ones. */
interface Draft {
  match: string;
  game: Game;
  entries: readonly LedgerEntry[];
}

/** Tonight's part of the ledger: what each person has been asked to drink, and what they are asked next. */
export class Ledger {
  readonly #store: Store;
  readonly #evening: Evening;
  /** By match: the index of the entry whose result the room has yet to see. */
  readonly unseen = new Map<string, number>();

  constructor(store: Store, evening: Evening) {
    this.#store = store;
    this.#evening = evening;
  }

  /** What counts for a person tonight, as far as the room knows. */
  countOf(person: Person): LedgerEntry[] {
    const known = this.#store.ledger
      .since(this.#evening.since)
      .flatMap(([match, entries]) => entries.filter(({ index }) => index !== this.unseen.get(match)));
    return this.#own(person, known);
  }

  /** The entry for a new penalty. It notes the person's drink, size and limit, so that no later change reaches it. */
  serve(due: Due, pour: number, at: number, draft: Draft): LedgerEntry {
    const { party, tonight } = this.#evening;
    const person = findPerson(party, due.person);
    return {
      ...due,
      night: tonight.id,
      at,
      pour: person?.drink === 'none' ? 0 : pour,
      left: this.leftFor(due, draft),
      size: person?.ml ?? usualSize(draft.game),
      drink: person?.drink,
    };
  }

  /** The glasses that a limit leaves, if there is one. */
  leftFor(due: Due, { match, entries }: Draft): number | undefined {
    const { party, since } = this.#evening;
    const person = findPerson(party, due.person);
    if (person?.limit === undefined) return undefined;
    const others = this.#store.ledger.since(since).flatMap(([id, each]) => (id === match ? [] : each));
    return leftFor(person, this.#own(person, [...others, ...entries.filter(({ at }) => at >= since)]));
  }

  /** Before there was a ledger, a record noted its pour. Tonight's matches of that kind are estimated from it. */
  takeOverOldMatches(): void {
    const { ledger } = this.#store;
    for (const { id, parts, startedAt } of this.#evening.summaries) {
      if (!parts.some(({ glasses }) => glasses > 0) || ledger.of(id)) continue;
      const match = this.#store.loadMatch(id);
      if (isRefusal(match)) continue;
      const { game, record } = match;
      const entries: LedgerEntry[] = [];
      const { pour = 0 } = tagsOf(record.meta);
      for (const due of duesOf(game, record, match.entries))
        entries.push(this.serve({ ...due, estimated: true }, pour, startedAt, { match: id, game, entries }));
      ledger.save(id, entries);
    }
  }

  #own({ id, merged }: Person, entries: LedgerEntry[]): LedgerEntry[] {
    const ids: unknown[] = [id, ...merged];
    return entries.filter(({ person, passed, undone }) => ids.includes(person) && !passed && !undone);
  }
}
