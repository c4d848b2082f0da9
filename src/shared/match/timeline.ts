import type { MatchRecord, Setup } from '../engine/record.ts';
import { openingState, replay, rule, type Entry } from '../engine/referee.ts';
import { isRefusal, refuse, type Meta, type Refusal } from '../engine/rules.ts';
import { nth } from '../lists.ts';
import type { Game } from './game.ts';
import type { MatchView } from './messages.ts';
import { isSimulated } from './plays.ts';
import { isArrival, reseat, type Arrival, type Seat } from './seats.ts';

/** A match's entries, each with the state after it, so that any step back is free. */
export class Timeline {
  readonly setup: Setup;
  readonly game: Game;
  readonly #opening: unknown;
  readonly #entries: Entry[] = [];
  readonly #arrivals: { index: number; action: Arrival }[] = [];
  #seats: Seat[] | undefined;
  #throws = 0;

  private constructor(game: Game, setup: Setup) {
    this.setup = { game: setup.game, players: setup.players, options: setup.options };
    this.game = game;
    this.#opening = openingState(game.rules, setup);
  }

  static of(game: Game, record: MatchRecord): Timeline | Refusal {
    const timeline = new Timeline(game, record);
    const replayed = replay(game.rules, record, (entry) => timeline.push(entry));
    return isRefusal(replayed) ? refuse(replayed.refused) : timeline;
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get state(): unknown {
    return this.stateBefore(this.#entries.length);
  }

  get seats(): Seat[] {
    return (this.#seats ??= this.seatsBefore(this.#entries.length));
  }

  /** How many simulated throws there have been. */
  get throws(): number {
    return this.#throws;
  }

  /** The part of a view that follows from the entries alone. */
  get latest(): Pick<MatchView, 'state' | 'turn' | 'outcome' | 'allowed' | 'action' | 'events'> {
    const { state } = this;
    const last = this.#entries.at(-1);
    return {
      state,
      turn: this.game.rules.turn(state),
      outcome: this.game.rules.outcome(state),
      allowed: this.game.rules.allowed(state),
      action: last?.action,
      events: last?.events ?? [],
    };
  }

  stateBefore(index: number): unknown {
    return this.#entries[index - 1]?.state ?? this.#opening;
  }

  seatsBefore(index: number): Seat[] {
    const arrivals = this.#arrivals.filter((arrival) => arrival.index < index).map(({ action }) => action);
    return reseat(this.setup.players, arrivals);
  }

  /** Has the referee rule on an action, and adds it if it fits. */
  add(action: unknown): Entry | Refusal {
    const entry = rule(this.game.rules, this.state, action);
    if (!isRefusal(entry)) this.push(entry);
    return entry;
  }

  /** Adds an entry that was ruled on in the present state. */
  push(entry: Entry): void {
    const { action } = entry;
    if (isArrival(action)) {
      this.#arrivals.push({ index: this.#entries.length, action });
      this.#seats = undefined;
    }
    if (isSimulated(action)) this.#throws++;
    this.#entries.push(entry);
  }

  /** Takes out the entry at `index` and all after it. A negative index counts from the end. */
  cut(index: number): Entry[] {
    const cut = this.#entries.splice(index);
    for (const { action } of cut) {
      if (isSimulated(action)) this.#throws--;
      if (!isArrival(action)) continue;
      this.#arrivals.pop();
      this.#seats = undefined;
    }
    return cut;
  }

  /** Puts `actions` in the place of `count` entries, and rules on all that follows again. A refusal changes nothing. */
  splice(index: number, count: number, actions: unknown[]): Entry[] | Refusal {
    const cut = this.cut(index);
    for (const action of [...actions, ...cut.slice(count).map((entry) => entry.action)]) {
      const entry = this.add(action);
      if (!isRefusal(entry)) continue;
      this.cut(index);
      for (const kept of cut) this.push(kept);
      return entry;
    }
    return cut.slice(0, count);
  }

  /** Adds to an action's `meta`, which changes no ruling. */
  annotate(index: number, meta: Meta): void {
    const entry = nth(this.#entries, index);
    this.#entries[index] = { ...entry, action: { ...entry.action, meta: { ...entry.action.meta, ...meta } } };
  }
}
