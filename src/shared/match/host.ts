import { omit, pick as pickKeys } from 'es-toolkit';
import { z } from 'zod';
import { check } from '../engine/check.ts';
import { FORMAT, type MatchRecord, type Setup } from '../engine/record.ts';
import type { Entry } from '../engine/referee.ts';
import { isRefusal, refuse, type AnyAction, type Meta, type Player, type Refusal } from '../engine/rules.ts';
import { seeded } from '../random.ts';
import { t } from '../text/index.ts';
import { automaticPlay } from './bots.ts';
import type { Correction } from './correction.ts';
import type { Game } from './game.ts';
import { History, trailSchema } from './history.ts';
import type { Happening, MatchIntent, MatchView } from './messages.ts';
import { pass } from './passes.ts';
import { actionOf, type Play } from './plays.ts';
import { Room } from './room.ts';
import { botLevel, personOf, type LevelOf } from './seats.ts';
import { SimulatedThrows } from './throws.ts';
import { Timeline } from './timeline.ts';

/** What the host keeps in a record's `meta`, beside the trail. `seed` decides all of the match's luck. */
const notesSchema = z.looseObject({
  id: z.string(),
  seed: z.string(),
  practice: z.boolean().optional(),
  real: z.boolean().optional(),
});
type Notes = z.infer<typeof notesSchema>;

/** All that a person's action keeps of its `meta`. */
const ARRIVAL_NOTES = ['person', 'newToRoster'];

/** These are taken even when the record is full. */
const ENDINGS = new Set<string | undefined>(['abandon', 'concede', 'end']);

const hostedSchema = z.object({ meta: notesSchema.extend(trailSchema.shape) });

/**
 * Runs one match: hands each intent to the simulated throws or the history, and answers with a view.
 * It has no clock: whoever runs it sends `proceed` when a bot or a forced move is due.
 */
export class MatchHost {
  readonly #notes: Notes;
  readonly #timeline: Timeline;
  readonly #history: History;
  readonly #throws: SimulatedThrows;
  readonly #room = new Room(() => this.record);
  #step = 0;
  #held = false;
  #happened: Happening | undefined;

  private constructor(timeline: Timeline, { meta }: z.infer<typeof hostedSchema>) {
    this.#notes = omit(meta, trailSchema.keyof().options) as Notes;
    this.#timeline = timeline;
    this.#history = new History(timeline, meta);
    this.#throws = new SimulatedThrows(meta.seed, timeline, this.#history);
  }

  static start(game: Game, setup: Setup, notes: { id: string; seed: string }): MatchHost | Refusal {
    return MatchHost.resume(game, { format: FORMAT, ...setup, actions: [], meta: { ...setup.meta, ...notes } });
  }

  static resume(game: Game, record: MatchRecord): MatchHost | Refusal {
    const hosted = check(hostedSchema, record, () => t('the record'));
    if (isRefusal(hosted)) return hosted;
    const timeline = Timeline.of(game, record);
    return isRefusal(timeline) ? timeline : new MatchHost(timeline, hosted);
  }

  /** Adds to the record's `meta`, which changes no ruling. */
  note(meta: Meta): void {
    Object.assign(this.#notes, meta);
  }

  get id(): string {
    return this.#notes.id;
  }

  /** Unlike the view, this simulates no throw. */
  get isOver(): boolean {
    return !this.game.rules.turn(this.#timeline.state);
  }

  get game(): Game {
    return this.#timeline.game;
  }

  get record(): MatchRecord {
    const actions = this.entries.map(({ action }) => action);
    return { format: FORMAT, ...this.#timeline.setup, actions, meta: { ...this.#notes, ...this.#history.trail } };
  }

  /** The record's actions with their rulings. An entry is never changed, only replaced. */
  get entries(): readonly Entry[] {
    return this.#timeline.entries;
  }

  get view(): MatchView {
    const { setup, latest, seats } = this.#timeline;
    const live = this.#throws.live !== undefined;
    const { id, seed: _, rivals: __, ...meta } = this.#notes;
    return {
      ...latest,
      id,
      step: this.#step,
      setup: { ...setup, players: seats, meta },
      real: meta.real ?? false,
      practice: meta.practice ?? false,
      next: !this.#automaticPlay() ? 'person' : this.#held ? 'held' : 'automatic',
      happened: this.#happened,
      animation: this.#throws.animation,
      live,
      repeatsUndoneThrow: this.#history.undoneRelease !== undefined,
      canUndo: live || this.#history.canUndo,
      canRedo: !live && this.#history.canRedo,
    };
  }

  /** Says whether the match changed. A stale intent changes nothing, and is no error. */
  send(intent: MatchIntent): boolean | Refusal {
    if ('step' in intent && intent.step !== this.#step) return false;
    if (intent.type === 'pass') return pass(this.#timeline, intent.player, intent.entries);
    const changed = this.#obey(intent);
    if (changed === true) this.#step++;
    return changed;
  }

  #obey(intent: Exclude<MatchIntent, { type: 'pass' }>): boolean | Refusal {
    if (intent.type === 'undo') return this.#undo();
    if (intent.type === 'redo') return this.#redo();
    if (intent.type === 'correct') return this.#correct(intent.correction, intent.dropMisfits);
    if (intent.type === 'dice') return this.#changeDice(intent.real);
    if (intent.type === 'play') return this.#play(intent.play, false);
    // A stand-in must not set off a bot's or a forced move: that may be held after an undo, and would lose the redo.
    if (intent.type === 'stand-in' && this.#automaticPlay()) return false;
    const automatic = this.#automaticPlay(intent.type === 'stand-in' ? intent.players : []);
    return automatic ? this.#play(automatic, true) : false;
  }

  #automaticPlay(absent: Player[] = []): Play | undefined {
    const { setup, state, seats, entries } = this.#timeline;
    const { real, seed } = this.#notes;
    const levelOf: LevelOf = (player) => {
      // An undo or a correction can give a seat back to a bot, whose real dice the table must then throw.
      if (real) return undefined;
      return absent.includes(player) ? 'medium' : botLevel(seats[player]);
    };
    const position = {
      setup: { ...setup, players: seats },
      state,
      real,
      live: this.#throws.live && this.#throws.animation,
    };
    return automaticPlay(this.game, position, levelOf, seeded(seed, 'bot', entries.length));
  }

  #play(play: Play, automatic: boolean): boolean | Refusal {
    const throws = this.#throws;
    const before = this.#timeline.state;
    const action = actionOf(play);
    const full = throws.live || ENDINGS.has(action?.type) ? undefined : this.#room.take(play);
    if (full) return full;
    if (action) return !throws.live && this.#act(action, automatic);
    if (!throws.live) {
      const amended = throws.amend(play);
      if (amended) return this.#played(amended, { before, thrown: false });
      if (this.#notes.real) return refuse(t('The dice are real: enter what they did.'));
      if (!automatic && this.#automaticPlay()) return false;
    }
    return this.#played(throws.throw(play, automatic), { before, thrown: true });
  }

  #act(action: AnyAction, automatic: boolean): boolean | Refusal {
    const before = this.#timeline.state;
    const thrown = this.game.simulation.thrown.includes(action.type);
    if (thrown && !this.#notes.real) return refuse(t('On screen, only the die says what was thrown.'));
    const person = pickKeys(action.meta ?? {}, ARRIVAL_NOTES);
    const added = this.#history.add({ ...action, meta: automatic ? { automatic } : personOf(action) && person });
    if (thrown) this.#throws.pickUp();
    return this.#played(added, { before, thrown });
  }

  #undo(): boolean | Refusal {
    const { live } = this.#throws;
    if (!live && !this.#history.canUndo) return false;
    this.#throws.pickUp();
    // A person's throw in the air is itself their last decision.
    return this.#jumped(live?.automatic === false || this.#history.undo(), true);
  }

  #redo(): boolean | Refusal {
    if (this.#throws.live || !this.#history.canRedo) return false;
    return this.#jumped(this.#history.redo(), this.#history.canRedo);
  }

  #correct(correction: Correction, dropMisfits: boolean): true | Refusal {
    if (!this.#notes.real)
      return refuse(t('Only what was entered at a real table can be corrected. Use undo instead.'));
    return this.#jumped(this.#room.take(correction) ?? this.#history.correct(correction, dropMisfits), false);
  }

  #changeDice(real: boolean): true | Refusal {
    if (real && this.#timeline.seats.some(botLevel)) return refuse(t('A bot cannot throw real dice.'));
    this.#notes.real = real;
    return this.#jumped(true, false);
  }

  /** After a step that the screen plays back. */
  #played(changed: boolean | Refusal, happened: Happening): boolean | Refusal {
    if (changed !== true) return changed;
    this.#held = false;
    this.#happened = happened;
    return true;
  }

  /** After a change that the screen shows at once. */
  #jumped(changed: true | Refusal, held: boolean): true | Refusal {
    if (changed !== true) return changed;
    this.#held = held;
    this.#happened = undefined;
    this.#throws.pickUp();
    return true;
  }
}
