import { noop } from 'es-toolkit';
import type { Player } from '../engine/rules.ts';
import type { MatchHost } from '../match/host.ts';
import type { MatchIntent, MatchView } from '../match/messages.ts';
import { nameOf } from '../match/names.ts';
import { costsOf, passersOf, type Penalty } from '../match/penalties.ts';
import { botLevel, isArrival, personOf } from '../match/seats.ts';
import { dares, serving } from '../party/care-words.ts';
import { glassesOf, measureOf, usualSize } from '../party/care.ts';
import { findPerson } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { RunningSummary } from '../party/summarise.ts';
import { tagsOf } from '../party/tags.ts';
import { pick, seeded } from '../random.ts';
import { wordsAt, type Venue } from './venue.ts';

const SHOWN_MS = 12_000;
/** More people than this are a crowd, who share one dare and are listed by their penalty. */
export const FEW = 4;

/** One person's penalty, in the words that they are asked to take it in. */
export interface Serving {
  player: Player;
  name: string;
  /** Absent for someone who is not on the roster. */
  look?: Pick<Person, 'colour' | 'emblem'>;
  penalty: string;
}

/** The latest penalties that people were given. They outlast their step, since bots play on. */
export interface Round {
  step: number;
  servings: Serving[];
  /** They leave the screen after a while, and can still be passed on. */
  fresh: boolean;
}

interface Measure extends Penalty {
  person?: Person;
  /** In their own glasses, and 0 if it is dry. */
  poured: number;
  passed: boolean;
}

/** Turns a match's penalties into what each person is asked to drink. Bots drink nothing. */
export class Bar {
  readonly #venue: Venue;
  readonly #match: MatchHost;
  readonly #summary: RunningSummary;
  #round: Round | undefined;
  /** How long the match was when the round was served. */
  #entries = 0;
  #cancel = noop;

  constructor(venue: Venue, match: MatchHost) {
    this.#venue = venue;
    this.#match = match;
    this.#summary = new RunningSummary(match);
  }

  get round(): Round | undefined {
    return this.#round;
  }

  /** Whether everyone whom the latest action penalises is dry. A pass changes nothing: the call stays as it is. */
  isDry(view: MatchView): boolean {
    const measures = this.#measure(view);
    return measures.length > 0 && measures.every(({ poured }) => poured === 0);
  }

  /** Puts the match so far on tonight's books. */
  count(): void {
    this.#venue.evening.note(this.#summary.latest);
  }

  /** For a step whose result the room has just learnt. */
  serve(view: MatchView): void {
    this.count();
    // An earlier round stays, unless it was undone or flicked back into the cup. A substitute does not inherit it.
    if (view.happened && this.#measure(view).length === 0)
      return isArrival(view.action) ? this.#takeBack(view.action.player) : undefined;
    const servings = this.#servings(view);
    this.stop();
    this.#entries = this.#match.entries.length;
    this.#round = servings.length > 0 ? { step: view.step, servings, fresh: true } : undefined;
    if (this.#round)
      this.#cancel = this.#venue.clock.after(SHOWN_MS, () => (this.#round &&= { ...this.#round, fresh: false }));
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

  /** Those who pass are left out last, so that the others keep their dares. */
  #servings(view: MatchView): Serving[] {
    const due = this.#measure(view).filter(({ glasses }) => glasses > 0);
    return due.filter(({ passed }) => !passed).map((measure) => this.#word(view, measure, due.length > FEW));
  }

  #measure({ setup, action, events, state }: MatchView): Measure[] {
    const { party, tonight } = this.#venue.evening;
    const { pour = 1 } = tagsOf(setup.meta);
    // A match that is resumed pours no more than it was counted for.
    const night = { ...tonight, pour: Math.min(tonight.pour, pour) };
    return costsOf(this.#match.game.penalties, { events, state })
      .filter(({ player }) => !botLevel(setup.players[player]))
      .map(({ player, glasses }) => {
        const person = findPerson(party, personOf(setup.players[player]));
        const passed = action !== undefined && passersOf(action).includes(player);
        const before = person?.limit === undefined ? 0 : this.#glassesOf(person) - (passed ? 0 : pour * glasses);
        return {
          player,
          glasses,
          person,
          passed,
          poured: measureOf(person ?? { drink: 'beer' }, night, before, Math.abs(glasses)),
        };
      });
  }

  /** With this match as it stands, which the room may not have seen yet. */
  #glassesOf(person: Person): number {
    const own = this.#summary.latest;
    return glassesOf(person, [...this.#venue.evening.summaries.filter(({ id }) => id !== own.id), own]);
  }

  #word({ id, setup, state }: MatchView, { player, person, glasses, poured }: Measure, inCrowd: boolean): Serving {
    const { game } = this.#match;
    const words = wordsAt(this.#venue);
    const { t } = words;
    function penalty(): string {
      if (poured > 0) return serving(poured * (person?.ml ?? usualSize(game)), person?.drink, words);
      if (person?.dares === false)
        return t('{count} for the tally', { count: Math.round(glasses * game.penalties.inGlass(state)) });
      // The state names the action however it is reached, so an undo and a redo find the same dare.
      return pick(seeded(id, JSON.stringify(state), inCrowd ? 'all' : player), dares(words));
    }
    const look = person && { colour: person.colour, emblem: person.emblem };
    return { player, name: nameOf(setup, player), look, penalty: penalty() };
  }
}
