import { z } from 'zod';
import { check } from '../engine/check';
import { correct, type Correction } from '../engine/correction';
import { isRefusal, refuse, type AnyAction, type Game, type Refusal } from '../engine/game';
import { FORMAT, type MatchRecord, type Setup } from '../engine/record';
import { replay, type Entry } from '../engine/referee';
import { GAMES } from '../games';
import { ON_SCREEN } from '../games/on-screen';
import { seeded } from '../random';
import type { Happening, Intent, MatchView, Play } from './messages';
import type { Moment, OnScreen, Progress } from './on-screen';
import { luckOf, reenact } from './reenact';
import { botLevel } from './seats';
import { futureSchema, Timeline, wasDecided } from './timeline';

/** What the host keeps in a record's `meta`. `seed` decides all of the match's luck. */
const notesSchema = z.looseObject({
  id: z.string(),
  seed: z.string(),
  practice: z.boolean().optional(),
  real: z.boolean().optional(),
  ...futureSchema.shape,
});
type Notes = z.infer<typeof notesSchema>;

/** A throw in the air. */
interface Live {
  plays: Play[];
  /** No person has had a hand in it. */
  automatic: boolean;
}

/**
 * Runs one match: takes intents, throws the dice, has the referee rule, and keeps the record.
 * It has no clock. Its client sets the pace, by sending `proceed` when it has shown a step.
 */
export class MatchHost {
  readonly #setup: Setup;
  readonly #notes: Notes;
  readonly #game: Game;
  readonly #onScreen: OnScreen;
  readonly #timeline: Timeline;
  #step = 0;
  #held = false;
  #happened: Happening | undefined;
  #live: Live | undefined;
  #show: unknown;

  private constructor(setup: Setup, notes: Notes, onScreen: OnScreen, entries: Entry[]) {
    this.#setup = setup;
    this.#notes = notes;
    this.#game = GAMES[setup.game];
    this.#onScreen = onScreen;
    this.#timeline = new Timeline(setup, entries, notes);
  }

  static start(setup: Setup, notes: { id: string; seed: string }): MatchHost | Refusal {
    return MatchHost.resume({ format: FORMAT, ...setup, actions: [], meta: { ...setup.meta, ...notes } });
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
    const actions = this.#timeline.entries.map(({ action }) => action);
    return { format: FORMAT, ...this.#setup, actions, meta: this.#notes };
  }

  get view(): MatchView {
    const { state, entries, future } = this.#timeline;
    const live = this.#live !== undefined;
    const { id, seed: _seed, undone: _undone, owed: _owed, ...meta } = this.#notes;
    return {
      id,
      step: this.#step,
      setup: { ...this.#setup, players: this.#timeline.seats, meta },
      real: meta.real ?? false,
      practice: meta.practice ?? false,
      state,
      turn: this.#game.turn(state),
      outcome: this.#game.outcome(state),
      prompts: this.#game.prompts(state),
      next: !this.#automaticPlay() ? 'person' : this.#held ? 'held' : 'automatic',
      happened: this.#happened,
      show: (this.#show ??= this.#showLastThrow()),
      live,
      owed: future.owed.length > 0,
      events: entries.at(-1)?.events ?? [],
      canUndo: live || entries.length > 0,
      canRedo: !live && future.undone.length > 0,
    };
  }

  /** Says whether the match changed. A stale intent changes nothing, and is no error. */
  send(intent: Intent): boolean | Refusal {
    if ('step' in intent && intent.step !== this.#step) return false;
    const changed = this.#obey(intent);
    if (changed === true) this.#step++;
    return changed;
  }

  #obey(intent: Intent): boolean | Refusal {
    if (intent.type === 'undo') return this.#undo();
    if (intent.type === 'redo') return this.#redo();
    if (intent.type === 'correct') return this.#correct(intent.correction, intent.dropMisfits);
    if (intent.type === 'dice') return this.#changeDice(intent.real);
    if (intent.type === 'play') return this.#play(intent.play, false);
    const automatic = this.#automaticPlay();
    return automatic ? this.#play(automatic, true) : false;
  }

  #moment(state: unknown, live?: unknown): Moment {
    return { state, live, levelOf: (player) => botLevel(this.#timeline.seats[player]) };
  }

  get #now(): Moment {
    return this.#moment(this.#timeline.state, this.#live && this.#show);
  }

  #automaticPlay(): Play | undefined {
    if (!this.#game.turn(this.#timeline.state)) return undefined;
    return this.#onScreen.automatic(this.#now, seeded(this.#notes.seed, 'bot', this.#timeline.entries.length));
  }

  #play(play: Play, automatic: boolean): boolean | Refusal {
    if (this.#live)
      return play.type !== 'act' && this.#throw(play, { ...this.#live, automatic: this.#live.automatic && automatic });
    const timeline = this.#timeline;
    const before = timeline.state;
    if (play.type === 'act') return this.#act(play.action, automatic);
    if (this.#notes.real) return refuse('The dice are real: enter what they did.');
    const last = timeline.entries.at(-1);
    const amended =
      last && this.#onScreen.amend?.(last.action, timeline.stateBefore(timeline.entries.length - 1), play);
    if (amended)
      return this.#recorded(isRefusal(amended) ? amended : timeline.replaceLast(amended), { before, thrown: false });
    return (automatic || !this.#automaticPlay()) && this.#throw(play, { plays: [], automatic });
  }

  #act(action: AnyAction, automatic: boolean): true | Refusal {
    const before = this.#timeline.state;
    const thrown = this.#onScreen.thrown.includes(action.type);
    if (thrown && !this.#notes.real) return refuse('On screen, only the die says what was thrown.');
    const entry = this.#timeline.add({ ...action, meta: automatic ? { automatic } : undefined });
    if (thrown) this.#show = undefined;
    return this.#recorded(entry, { before, thrown });
  }

  /** A throw's luck depends on its number alone, and an undone one starts as it did, so undo finds no better result. */
  #throw(wanted: Play, { plays, automatic }: Live): boolean | Refusal {
    const { state: before, future, throws } = this.#timeline;
    const advance = (play: Play): Progress | Refusal | undefined =>
      this.#onScreen.advance(this.#now, play, luckOf(this.#notes.seed, throws, plays.length));
    const owed = plays.length === 0 ? future.owed.at(-1) : undefined;
    const repeated = owed?.type === wanted.type ? advance(owed) : undefined;
    const [play, progress] = owed && repeated && !isRefusal(repeated) ? [owed, repeated] : [wanted, advance(wanted)];
    if (!progress || isRefusal(progress)) return progress ?? false;

    const live = { plays: [...plays, play], automatic };
    const meta = automatic ? live : { plays: live.plays };
    const entry = progress.action && this.#timeline.add({ ...progress.action, meta });
    if (isRefusal(entry)) return entry;
    this.#live = entry ? undefined : live;
    this.#show = progress.show;
    return this.#recorded(entry, { before, thrown: true });
  }

  #recorded(entry: Entry | Refusal | undefined, happened: Happening): true | Refusal {
    if (isRefusal(entry)) return entry;
    this.#held = false;
    this.#happened = happened;
    return true;
  }

  #showLastThrow(): unknown {
    const { entries, throws } = this.#timeline;
    const index = entries.findLastIndex(({ action }) => this.#onScreen.thrown.includes(action.type));
    const action = entries[index]?.action;
    const moment = this.#moment(this.#timeline.stateBefore(index));
    return action && reenact(this.#onScreen, moment, action, (play) => luckOf(this.#notes.seed, throws - 1, play));
  }

  #correct(correction: Correction, dropMisfits: boolean): true | Refusal {
    if (!this.#notes.real) return refuse('Only what was entered at a real table can be corrected. Use undo instead.');
    const corrected = correct(this.record, correction);
    if (isRefusal(corrected)) return corrected;
    const [misfit] = corrected.misfits;
    if (misfit && !dropMisfits) return refuse(`Entry ${misfit.index + 1} would no longer fit. ${misfit.refused}`);
    this.#timeline.rewrite(corrected.entries);
    this.#jump(false);
    return true;
  }

  #changeDice(real: boolean): true | Refusal {
    if (real && this.#timeline.seats.some(botLevel)) return refuse('A bot cannot throw real dice.');
    this.#notes.real = real;
    this.#jump(false);
    return true;
  }

  /** Goes back to a person's last decision, or by one action where only bots have played. */
  #undo(): boolean {
    const timeline = this.#timeline;
    const { entries, future } = timeline;
    const live = this.#live;
    if (!live && entries.length === 0) return false;
    // A throw that is owed stays on the list while it is in the air.
    if (live && future.owed.length === 0) future.owed.push(...live.plays.slice(0, 1));
    if (!live || live.automatic) timeline.undoFrom(entries.findLastIndex(wasDecided));
    this.#jump(true);
    return true;
  }

  /** Restores what one undo took back. */
  #redo(): boolean | Refusal {
    const { future } = this.#timeline;
    if (this.#live || future.undone.length === 0) return false;
    let decided = false;
    do {
      const entry = this.#timeline.redoOne();
      if (isRefusal(entry)) return entry;
      decided ||= wasDecided(entry);
    } while (decided && this.#timeline.redoIsAutomatic);
    this.#jump(future.undone.length > 0);
    return true;
  }

  #jump(held: boolean): void {
    this.#held = held;
    this.#happened = this.#live = this.#show = undefined;
  }
}
