import { z } from 'zod';
import { check } from '../engine/check';
import { isRefusal, refuse, type AnyAction, type Game, type Refusal } from '../engine/game';
import { FORMAT, type MatchRecord, type Setup } from '../engine/record';
import { openingState, replay, rule, type Entry } from '../engine/referee';
import { GAMES } from '../games';
import { ON_SCREEN } from '../games/on-screen';
import { flickSchema, rollDice, type Flick } from '../physics/roll';
import type { Trajectory } from '../physics/trajectory';
import { between, seeded, type Random } from '../random';
import type { Happening, Intent, MatchView, Play } from './messages';
import type { OnScreen } from './on-screen';
import { botLevel } from './seats';

/** What the host keeps in a record's `meta`. */
const notesSchema = z.looseObject({
  id: z.string(),
  seed: z.string(),
  /** Actions that redo would restore, the next one last. */
  undone: z.array(z.unknown()).default([]),
  /** The flicks of undone rolls, the next one last. They are thrown again as they were. */
  owed: z.array(flickSchema).default([]),
});
type Notes = z.infer<typeof notesSchema>;

const flickOf = ({ meta }: AnyAction): Flick | undefined => meta?.flick as Flick | undefined;
const wasAutomatic = ({ meta }: AnyAction): boolean => meta?.automatic === true;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;
const anyFlick = (random: Random): Flick => ({
  power: rounded(random()),
  heading: rounded(between(random, -1.2, 1.2)),
});

/**
 * Runs one match: takes intents, throws the dice, has the referee rule, and keeps the record.
 * It has no clock. Its client sets the pace, by sending `proceed` when it has shown a step.
 */
export class MatchHost {
  readonly #setup: Setup;
  readonly #notes: Notes;
  readonly #game: Game;
  readonly #onScreen: OnScreen;
  readonly #opening: unknown;
  readonly #entries: Entry[];
  #rolls: number;
  #step = 0;
  #held = false;
  #happened: Happening | undefined;

  private constructor(setup: Setup, notes: Notes, onScreen: OnScreen, entries: Entry[]) {
    this.#setup = setup;
    this.#notes = notes;
    this.#game = GAMES[setup.game];
    this.#onScreen = onScreen;
    this.#opening = openingState(setup);
    this.#entries = entries;
    this.#rolls = entries.filter(({ action }) => flickOf(action)).length;
  }

  /** `seed` decides all of the match's luck. */
  static start(setup: Setup, notes: { id: string; seed: string }): MatchHost | Refusal {
    return MatchHost.resume({ format: FORMAT, ...setup, actions: [], meta: notes });
  }

  static resume(record: MatchRecord): MatchHost | Refusal {
    const { game, players, options } = record;
    const onScreen = ON_SCREEN[game];
    if (!onScreen) return refuse(`${game} cannot be played on screen.`);
    const notes = check(notesSchema, record.meta, 'the record’s "meta"');
    if (isRefusal(notes)) return refuse(notes.refused);
    const entries: Entry[] = [];
    const replayed = replay(record, (entry) => entries.push(entry));
    if (isRefusal(replayed)) return refuse(replayed.refused);
    return new MatchHost({ game, players, options }, notes, onScreen, entries);
  }

  get record(): MatchRecord {
    return { format: FORMAT, ...this.#setup, actions: this.#entries.map(({ action }) => action), meta: this.#notes };
  }

  get view(): MatchView {
    const state = this.#state;
    return {
      id: this.#notes.id,
      step: this.#step,
      setup: this.#setup,
      state,
      turn: this.#game.turn(state),
      outcome: this.#game.outcome(state),
      prompts: this.#game.prompts(state),
      next: !this.#automaticPlay() ? 'person' : this.#held ? 'held' : 'automatic',
      happened: this.#happened,
      events: this.#entries.at(-1)?.events ?? [],
      canUndo: this.#entries.length > 0,
      canRedo: this.#notes.undone.length > 0,
    };
  }

  /** Says whether the match changed. A stale intent changes nothing, and is no error. */
  send(intent: Intent): boolean | Refusal {
    if ('step' in intent && intent.step !== this.#step) return false;
    const changed = this.#obey(intent);
    if (changed === true) this.#step++;
    return changed;
  }

  get #state(): unknown {
    return this.#entries.at(-1)?.state ?? this.#opening;
  }

  #obey(intent: Intent): boolean | Refusal {
    if (intent.type === 'undo') return this.#undo();
    if (intent.type === 'redo') return this.#redo();
    const automatic = this.#automaticPlay();
    if (intent.type === 'proceed') return automatic ? this.#play(automatic, true) : false;
    return automatic ? false : this.#play(intent.play, false);
  }

  #automaticPlay(): Play | undefined {
    const random = seeded(this.#notes.seed, 'bot', this.#entries.length);
    return this.#onScreen.automatic(this.#state, (player) => botLevel(this.#setup.players[player]), random);
  }

  #play(play: Play, automatic: boolean): true | Refusal {
    if (play.type === 'act' && play.action.type === 'roll')
      return refuse('On screen, only the die says what was rolled.');
    const before = this.#state;
    const { action, flick, tries } =
      play.type === 'roll' ? this.#roll(play.flick) : { ...play, flick: undefined, tries: [] };
    const meta = { ...(flick && { flick }), ...(automatic && { automatic }) };
    const entry = rule(this.#game, before, { ...action, meta });
    if (isRefusal(entry)) return entry;
    this.#push(entry);
    this.#notes.undone = [];
    this.#held = false;
    this.#happened = { before, events: entry.events, tries };
    return true;
  }

  /** The luck of a roll depends on its number alone, and an undone flick is reused, so undo finds no better face. */
  #roll(wanted: Flick | undefined): { action: object; flick: Flick; tries: Trajectory[] } {
    const { seed, owed } = this.#notes;
    const flick = owed.at(-1) ?? wanted ?? anyFlick(seeded(seed, 'flick', this.#rolls));
    const { tray, dice } = this.#onScreen;
    const { faces, tries } = rollDice(tray, dice, flick, seeded(seed, 'roll', this.#rolls));
    return { action: this.#onScreen.rolled(this.#state, faces), flick, tries };
  }

  #push(entry: Entry): void {
    this.#entries.push(entry);
    if (!flickOf(entry.action)) return;
    this.#rolls++;
    this.#notes.owed.pop();
  }

  /** Goes back to a person's last decision, or by one action where only bots have played. */
  #undo(): boolean {
    if (this.#entries.length === 0) return false;
    const decision = this.#entries.findLastIndex(({ action }) => !wasAutomatic(action));
    for (const { action } of this.#entries.splice(decision).toReversed()) {
      this.#notes.undone.push(action);
      const flick = flickOf(action);
      if (!flick) continue;
      this.#rolls--;
      this.#notes.owed.push(flick);
    }
    this.#held = true;
    this.#happened = undefined;
    return true;
  }

  /** Restores what one undo took back. */
  #redo(): boolean | Refusal {
    const { undone } = this.#notes;
    if (undone.length === 0) return false;
    let decided = false;
    do {
      const entry = rule(this.#game, this.#state, undone.at(-1));
      if (isRefusal(entry)) return entry;
      this.#push(entry);
      undone.pop();
      decided ||= !wasAutomatic(entry.action);
    } while (decided && undone.length > 0 && this.#automaticPlay());
    this.#held = undone.length > 0;
    this.#happened = undefined;
    return true;
  }
}
