import { z } from 'zod';
import { isRefusal, type AnyAction, type Game, type Meta, type Player, type Refusal } from '../engine/game';
import type { Setup } from '../engine/record';
import { openingState, rule, type Entry } from '../engine/referee';
import { GAMES } from '../games';
import { nth } from '../lists';
import { playSchema, type MatchView, type Play } from './messages';
import { botLevel, reseat, type Level, type Seat } from './seats';

/** What undo has taken back. It is saved with the record, so that it outlasts a restart. */
export const futureSchema = z.object({
  /** Actions that redo would restore, the next one last. */
  undone: z.array(z.unknown()).default([]),
  /** The plays that started undone throws, the next one last. They are thrown again as they were. */
  owed: z.array(playSchema).default([]),
});
export type Future = z.infer<typeof futureSchema>;

const playsSchema = z.array(playSchema).catch([]);

/** The plays that made up a simulated throw, from its release on. None for any other action. */
export const playsOf = ({ meta }: AnyAction): Play[] => (meta?.plays ? playsSchema.parse(meta.plays) : []);

const isThrow = ({ action }: Entry): boolean => action.meta?.plays !== undefined;

const automaticSchema = z.object({ meta: z.object({ automatic: z.literal(true) }) });
const wasAutomatic = (action: unknown): boolean => automaticSchema.safeParse(action).success;

/** Whether a person had a hand in it. */
export const wasDecided = ({ action }: Entry): boolean => !wasAutomatic(action);

/** A match's entries, each with the state after it, so that any step back is free. */
export class Timeline {
  readonly #game: Game;
  readonly #opening: unknown;
  #entries: Entry[] = [];
  /** Before the first entry, and after each. */
  readonly #seatings: Seat[][];
  readonly future: Future;
  #throws = 0;

  constructor(setup: Setup, entries: Entry[], future: Future) {
    this.#game = GAMES[setup.game];
    this.#opening = openingState(setup);
    this.#seatings = [setup.players];
    this.future = future;
    for (const entry of entries) this.#push(entry);
  }

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get state(): unknown {
    return this.stateBefore(this.#entries.length);
  }

  get seats(): Seat[] {
    return nth(this.#seatings, this.#entries.length);
  }

  readonly levelOf = (player: Player): Level | undefined => botLevel(this.seats[player]);

  /** The part of a view that follows from the entries alone. */
  get standing(): Pick<
    MatchView,
    'state' | 'turn' | 'outcome' | 'prompts' | 'action' | 'events' | 'canUndo' | 'canRedo'
  > {
    const { state } = this;
    const last = this.#entries.at(-1);
    return {
      state,
      turn: this.#game.turn(state),
      outcome: this.#game.outcome(state),
      prompts: this.#game.prompts(state),
      action: last?.action,
      events: last?.events ?? [],
      canUndo: last !== undefined,
      canRedo: this.future.undone.length > 0,
    };
  }

  /** How many simulated throws there have been. */
  get throws(): number {
    return this.#throws;
  }

  get redoIsAutomatic(): boolean {
    return wasAutomatic(this.future.undone.at(-1));
  }

  stateBefore(index: number): unknown {
    return this.#entries[index - 1]?.state ?? this.#opening;
  }

  add(action: unknown): Entry | Refusal {
    const entry = this.#append(action);
    if (!isRefusal(entry)) this.future.undone = [];
    return entry;
  }

  replaceLast(action: unknown): Entry | Refusal {
    const index = this.#entries.length - 1;
    const entry = rule(this.#game, this.stateBefore(index), action);
    if (isRefusal(entry)) return entry;
    this.#entries[index] = entry;
    this.future.undone = [];
    return entry;
  }

  rewrite(entries: Entry[]): void {
    this.#entries = [];
    this.#throws = 0;
    for (const entry of entries) this.#push(entry);
    this.future.undone = [];
  }

  /** Adds to an action's `meta`, which changes no ruling. */
  annotate(index: number, meta: Meta): void {
    const entry = nth(this.#entries, index);
    this.#entries[index] = { ...entry, action: { ...entry.action, meta: { ...entry.action.meta, ...meta } } };
  }

  /** Takes back the entry at `index` and all after it. A negative index counts from the end. */
  undoFrom(index: number): void {
    for (const entry of this.#entries.splice(index).toReversed()) {
      this.future.undone.push(entry.action);
      if (!isThrow(entry)) continue;
      this.#throws--;
      this.future.owed.push(...playsOf(entry.action).slice(0, 1));
    }
  }

  redoOne(): Entry | Refusal {
    const entry = this.#append(this.future.undone.at(-1));
    if (!isRefusal(entry)) this.future.undone.pop();
    return entry;
  }

  #append(action: unknown): Entry | Refusal {
    const entry = rule(this.#game, this.state, action);
    if (isRefusal(entry)) return entry;
    this.#push(entry);
    if (isThrow(entry)) this.future.owed.pop();
    return entry;
  }

  #push(entry: Entry): void {
    this.#seatings[this.#entries.length + 1] = reseat(this.seats, entry.action);
    this.#entries.push(entry);
    if (isThrow(entry)) this.#throws++;
  }
}
