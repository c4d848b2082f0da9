import { difference, omit } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { MatchHost } from '../match/host.ts';
import type { MatchIntent } from '../match/messages.ts';
import { changeTonight, tableName, tablesOf, type NightTable, type Party } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { revised, revisionOf } from '../party/revisions.ts';
import { enrolSeats, shownName } from '../party/roster.ts';
import { t } from '../text/index.ts';
import { arrivalIn, playersOf, withArrivalEnrolled } from './arrivals.ts';
import { LiveMatch } from './live-match.ts';
import { newSitting } from './surroundings.ts';
import type { Venue } from './venue.ts';

/** A table of the night, with the match on it. */
export interface Table extends NightTable {
  live?: LiveMatch;
}

/** As far as the room knows. */
export const isInPlay = ({ live }: Table): boolean => live?.game.rules.turn(live.position.state) !== undefined;

/** Tonight's tables. Every change to a match on one is saved before anybody is shown it, and nobody sits at two. */
export class Tables {
  readonly #venue: Venue;
  /** By the match's id. */
  readonly #open = new Map<string, LiveMatch>();
  #started = 0;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  get all(): Table[] {
    return tablesOf(this.#venue.evening.party).map((table) => ({ ...table, live: this.#open.get(table.match ?? '') }));
  }

  at(number: number | undefined): Table | undefined {
    return this.all.find((table) => table.number === number);
  }

  holding(id: string | undefined): Table | undefined {
    return this.all.find(({ live }) => live && live.view.id === id);
  }

  /** Who is playing and where, as far as the room knows. By their ids on the roster. */
  sitters(party = this.#venue.evening.party): Map<string, Table> {
    const playersAt = ({ live }: Table): Person[] => (live ? playersOf(party, live.game, live.position) : []);
    return new Map(this.all.flatMap((table) => playersAt(table).map(({ id }) => [id, table])));
  }

  /** Opens the matches that the night names, as they are stored, and closes any others. */
  restore(): void {
    const wanted = this.all.flatMap(({ match }) => match ?? []);
    for (const id of difference([...this.#open.keys()], wanted)) this.#close(id);
    for (const id of wanted) if (!this.#open.has(id)) this.#load(id);
  }

  /** For a match whose file has been rewritten. */
  reopen(id: string): void {
    const live = this.#open.get(id);
    if (!live) return;
    live.close();
    this.#open.delete(id);
    this.#load(id);
  }

  /** A match with a seed of its own, which is on no table yet. */
  deal(setup: Setup): MatchHost | Refusal {
    const { clock, luck } = this.#venue;
    // It sorts by day in a folder, and owes nothing to the seed, so that a repeated run saves over no match.
    const id = `${new Date(clock.now()).toISOString().slice(0, 10)}-${luck.newId().slice(0, 8)}`;
    const match = MatchHost.start(gameOf(setup), setup, { id, seed: `${luck.seed}/${this.#started}` });
    if (!isRefusal(match)) this.#started++;
    return match;
  }

  /** Starts a match as part of tonight, with its people on the roster. */
  start(setup: Setup, wanted?: number): Table | Refusal {
    const { evening, clock, luck } = this.#venue;
    const [party, players] = enrolSeats(evening.party, setup.players, luck.newId);
    const tags = { night: evening.tonight.id, startedAt: clock.now() };
    const match = this.deal({ ...setup, players, meta: { ...omit(setup.meta ?? {}, ['pour']), ...tags } });
    return isRefusal(match) ? match : this.#seat(party, match, wanted);
  }

  /** Brings a stored match to a table, unless it is on one. */
  resume(id: string, wanted?: number): Table | Refusal {
    const table = this.holding(id);
    if (table) return table;
    const match = this.#venue.store.loadMatch(id);
    return isRefusal(match) ? match : this.#seat(this.#venue.evening.party, match, wanted);
  }

  /** The match stays saved. */
  clear(number: number): void {
    this.#put(this.#venue.evening.party, number, undefined);
  }

  #put(party: Party, number: number, match: string | undefined): void {
    const tables = tablesOf(party).map((table) =>
      table.number === number ? { ...omit(table, ['match']), ...(match && { match }) } : table,
    );
    const before = this.at(number)?.match;
    this.#venue.evening.change(changeTonight(party, { tables }));
    if (before !== undefined && before !== match) this.#close(before);
  }

  /** With one table, a new match simply takes it. */
  #freeTable(wanted: number | undefined): Table | Refusal {
    const { all } = this;
    const among = all.filter(({ number }) => number === (wanted ?? number));
    const table =
      all.length === 1 ? all[0] : (among.find(({ live }) => !live) ?? among.find((each) => !isInPlay(each)));
    return (
      table ??
      refuse(wanted === undefined ? t('Every table is in use. Add another under Tables.') : t('That table is in use.'))
    );
  }

  #seat(party: Party, match: MatchHost, wanted: number | undefined): Table | Refusal {
    const table = this.#freeTable(wanted);
    if (isRefusal(table)) return table;
    const clash = this.#clash(party, match, table.number);
    if (clash) return clash;
    // The file comes first, so that a kill never leaves a table with a match that is not there.
    this.#venue.store.saveMatch(match);
    this.#put(party, table.number, match.id);
    return { ...table, live: this.#host(match) };
  }

  /** Why the match cannot be as it is on this table, given what is on the others. */
  #clash(party: Party, match: MatchHost, number: number | undefined): Refusal | undefined {
    const sitters = this.sitters(party);
    for (const person of playersOf(party, match.game, match.view)) {
      const table = sitters.get(person.id);
      if (table && table.number !== number)
        return refuse(t('{name} is playing at {table}.', { name: shownName(party, person), table: tableName(table) }));
    }
    const { turn, real } = match.view;
    const onScreen = this.all.find((table) => table.number !== number && isInPlay(table) && !table.live?.view.real);
    return turn && !real && onScreen
      ? refuse(t('Only one match can be on screen, and {table} has it.', { table: tableName(onScreen) }))
      : undefined;
  }

  /** Tries a change on a copy first, if it could bring somebody to the table or bring the match on screen. */
  #objection(party: Party, match: MatchHost, intent: MatchIntent): Refusal | undefined {
    const table = this.all.find(({ live }) => live?.match === match);
    const mayClash =
      ['undo', 'redo', 'correct', 'dice'].includes(intent.type) || arrivalIn(intent) || !table || !isInPlay(table);
    if (!mayClash || !this.all.some((other) => other.number !== table?.number && isInPlay(other))) return undefined;
    const copy = MatchHost.resume(match.game, match.record);
    if (isRefusal(copy) || copy.send('step' in intent ? { ...intent, step: 0 } : intent) !== true) return undefined;
    return this.#clash(party, copy, table?.number);
  }

  #host(match: MatchHost): LiveMatch {
    const { evening, store } = this.#venue;
    const sitting = newSitting(this.#venue.luck);
    let revision = revisionOf(match.record);
    const live = new LiveMatch(this.#venue, match, (wanted) => {
      const [party, intent] = withArrivalEnrolled(this.#venue, match, wanted);
      const changed = this.#objection(party, match, intent) ?? match.send(intent);
      if (changed !== true) return changed;
      evening.change(party);
      revision = revised(revision, sitting);
      match.note({ revision });
      store.saveMatch(match);
      return true;
    });
    this.#open.set(live.view.id, live);
    return live;
  }

  #load(id: string): void {
    const match = this.#venue.store.loadMatch(id);
    if (!isRefusal(match)) this.#host(match);
  }

  #close(id: string): void {
    const live = this.#open.get(id);
    this.#open.delete(id);
    live?.close();
    if (!live || live.view.canUndo || live.view.canRedo) return;
    this.#venue.evening.forget(id);
    this.#venue.store.discardMatch(id);
  }
}
