import { noop } from 'es-toolkit';
import type { Player } from '../engine/rules.ts';
import type { MatchHost } from '../match/host.ts';
import type { MatchIntent, MatchView } from '../match/messages.ts';
import { nameOf } from '../match/names.ts';
import { costsOf, type Penalty } from '../match/penalties.ts';
import { botLevel, isArrival } from '../match/seats.ts';
import { dares, exactMeasure, shareOfGlass } from '../party/care-words.ts';
import { isByTheBook, measureOf } from '../party/care.ts';
import type { LedgerEntry } from '../party/ledger.ts';
import { findPerson } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { RunningSummary } from '../party/summarise.ts';
import { pick, seeded } from '../random.ts';
import { Tab } from './tab.ts';
import { wordsAt, type Venue } from './venue.ts';

const SHOWN_MS = 12_000;
/** More people than this are a crowd, who share one dare and are listed by their penalty. */
export const FEW = 4;

/** One person's penalty, in words that the whole room may read. */
export interface Serving {
  player: Player;
  name: string;
  /** Absent for someone who is not on the roster. */
  look?: Pick<Person, 'colour' | 'emblem'>;
  penalty: string;
  /** It is exactly what the rules call for. */
  byTheBook: boolean;
}

/** The latest penalties that people were given. They outlast their step, since bots play on. */
export interface Round {
  step: number;
  servings: Serving[];
  /** They leave the screen after a while, and can still be passed on. */
  fresh: boolean;
}

/** Tells people what the ledger asks of them in one match. Bots drink nothing. */
export class Bar {
  readonly #venue: Venue;
  readonly #match: MatchHost;
  readonly #summary: RunningSummary;
  readonly #tab: Tab;
  readonly #id: string;
  /** The entries behind the round. */
  #served: LedgerEntry[] = [];
  #round: Round | undefined;
  /** How long the match was when the round was served. */
  #entries = 0;
  #cancel = noop;

  constructor(venue: Venue, match: MatchHost) {
    this.#venue = venue;
    this.#match = match;
    this.#summary = new RunningSummary(match);
    this.#tab = new Tab(venue, match);
    this.#id = match.id;
  }

  get round(): Round | undefined {
    return this.#round;
  }

  /** Whether the latest action asks anybody for other than the book's measure. A pass leaves the call as it is. */
  differsFromBook(view: MatchView): boolean {
    const exact = this.#asked.filter((entry) => isByTheBook(this.#asItStands(entry)));
    return this.#concerned(view).some(
      ({ player, glasses }) => glasses > 0 && !exact.some((entry) => entry.player === player),
    );
  }

  /** After every change of the match. A new penalty is in the ledger at once, and in a count once the room has seen it. */
  follow(view: MatchView): void {
    this.#tab.follow(view);
    if (view.happened && !view.live) this.#venue.ledger.unseen.set(this.#id, this.#match.entries.length - 1);
  }

  /** Puts the match so far on tonight's books. */
  count(): void {
    this.#venue.ledger.unseen.delete(this.#id);
    this.#venue.evening.note(this.#summary.latest);
  }

  /** For a step whose result the room has just learnt. */
  serve(view: MatchView): void {
    this.count();
    // An earlier round stays, unless it was undone or flicked back into the cup. A substitute does not inherit it.
    if (view.happened && this.#concerned(view).length === 0)
      return isArrival(view.action) ? this.#takeBack(view.action.player) : undefined;
    this.#served = this.#asked;
    const servings = this.#servings(view);
    this.stop();
    this.#entries = this.#match.entries.length;
    this.#round = servings.length > 0 ? { step: view.step, servings, fresh: true } : undefined;
    if (this.#round)
      this.#cancel = this.#venue.clock.after(SHOWN_MS, () => (this.#round &&= { ...this.#round, fresh: false }));
  }

  /** A serving for its person's own eyes. */
  exactFor({ player, penalty }: Serving): string {
    const entry = this.#served.map((each) => this.#asItStands(each)).find((each) => each.player === player);
    return entry && measureOf(entry) > 0 ? exactMeasure(entry, wordsAt(this.#venue)) : penalty;
  }

  reword(view: MatchView): void {
    if (this.#round?.step === view.step) this.#round = { ...this.#round, servings: this.#servings(view) };
  }

  /** Only a penalty that is being asked for can be passed on, and never a later one that has yet to be shown. */
  pass(player: Player): MatchIntent | undefined {
    if (!this.#round?.servings.some((each) => each.player === player)) return undefined;
    this.#takeBack(player);
    return { type: 'pass', player, entries: this.#entries };
  }

  stop(): void {
    this.#cancel();
  }

  #takeBack(player: Player | undefined): void {
    this.#round &&= { ...this.#round, servings: this.#round.servings.filter((each) => each.player !== player) };
  }

  /** Nobody is asked to drink an estimate. */
  get #asked(): LedgerEntry[] {
    return this.#tab.latest.filter(({ estimated }) => !estimated);
  }

  #concerned(view: MatchView): Penalty[] {
    return costsOf(this.#match.game.penalties, view).filter(({ player }) => !botLevel(view.setup.players[player]));
  }

  /** The ledger keeps what was asked, but the screen stops asking it of somebody who has turned dry since. */
  #asItStands(entry: LedgerEntry): LedgerEntry {
    const { party, tonight } = this.#venue.evening;
    return tonight.dry || findPerson(party, entry.person)?.drink === 'none' ? { ...entry, pour: 0 } : entry;
  }

  /** Those who pass are left out last, so that the others keep their dares. */
  #servings(view: MatchView): Serving[] {
    const asked = this.#asked.toSorted((a, b) => a.player - b.player);
    return asked
      .filter(({ passed }) => !passed)
      .map((entry) => this.#word(view, this.#asItStands(entry), asked.length > FEW));
  }

  #word({ id, setup, state }: MatchView, entry: LedgerEntry, inCrowd: boolean): Serving {
    const { game } = this.#match;
    const { player, book } = entry;
    const person = findPerson(this.#venue.evening.party, entry.person);
    const words = wordsAt(this.#venue);
    const { t } = words;
    function penalty(): string {
      if (measureOf(entry) > 0) return shareOfGlass(measureOf(entry), words);
      if (person?.dares === false)
        return t('{count} for the tally', { count: Math.round(book * game.penalties.inGlass(state)) });
      // The state names the action however it is reached, so an undo and a redo find the same dare.
      return pick(seeded(id, JSON.stringify(state), inCrowd ? 'all' : player), dares(words));
    }
    const look = person && { colour: person.colour, emblem: person.emblem };
    return { player, name: nameOf(setup, player), look, penalty: penalty(), byTheBook: isByTheBook(entry) };
  }
}
