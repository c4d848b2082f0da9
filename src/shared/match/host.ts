import { union } from 'es-toolkit';
import { z } from 'zod';
import { check } from '../engine/check';
import { correct, type Correction } from '../engine/correction';
import { isRefusal, refuse, type AnyAction, type Game, type Player, type Refusal } from '../engine/game';
import { FORMAT, type MatchRecord, type Setup } from '../engine/record';
import { replay, type Entry } from '../engine/referee';
import { GAMES } from '../games';
import { ON_SCREEN } from '../games/on-screen';
import { penaltiesOf } from '../party/penalties';
import { personOf } from '../party/tags';
import { seeded } from '../random';
import { t } from '../text';
import type { Happening, Intent, MatchView, Play } from './messages';
import type { Moment, OnScreen, Progress } from './on-screen';
import { lastThrowShown, luckOf } from './reenact';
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

  private constructor(setup: Setup, notes: Notes, entries: Entry[]) {
    this.#setup = setup;
    this.#notes = notes;
    this.#game = GAMES[setup.game];
    this.#onScreen = ON_SCREEN[setup.game];
    this.#timeline = new Timeline(setup, entries, notes);
  }

  static start(setup: Setup, notes: { id: string; seed: string }): MatchHost | Refusal {
    return MatchHost.resume({ format: FORMAT, ...setup, actions: [], meta: { ...setup.meta, ...notes } });
  }

  static resume(record: MatchRecord): MatchHost | Refusal {
    const { game, players, options } = record;
    const notes = check(notesSchema, record.meta, 'the record’s "meta"');
    if (isRefusal(notes)) return refuse(notes.refused);
    const entries: Entry[] = [];
    const replayed = replay(record, (entry) => entries.push(entry));
    if (isRefusal(replayed)) return refuse(replayed.refused);
    return new MatchHost({ game, players, options }, notes, entries);
  }

  get record(): MatchRecord {
    const actions = this.#timeline.entries.map(({ action }) => action);
    return { format: FORMAT, ...this.#setup, actions, meta: this.#notes };
  }

  get view(): MatchView {
    const { standing, seats, future } = this.#timeline;
    const live = this.#live !== undefined;
    const { id, seed, undone: _undone, owed: _owed, ...meta } = this.#notes;
    return {
      ...standing,
      id,
      step: this.#step,
      setup: { ...this.#setup, players: seats, meta },
      real: meta.real ?? false,
      practice: meta.practice ?? false,
      next: !this.#automaticPlay() ? 'person' : this.#held ? 'held' : 'automatic',
      happened: this.#happened,
      show: (this.#show ??= lastThrowShown(this.#setup.game, this.#timeline, seed)),
      live,
      owed: future.owed.length > 0,
      canUndo: live || standing.canUndo,
      canRedo: !live && standing.canRedo,
    };
  }

  /** Says whether the match changed. A stale intent changes nothing, and is no error. */
  send(intent: Intent): boolean | Refusal {
    if ('step' in intent && intent.step !== this.#step) return false;
    if (intent.type === 'pass') return this.#pass(intent.player);
    const changed = this.#obey(intent);
    if (changed === true) this.#step++;
    return changed;
  }

  #obey(intent: Exclude<Intent, { type: 'pass' }>): boolean | Refusal {
    if (intent.type === 'undo') return this.#undo();
    if (intent.type === 'redo') return this.#redo();
    if (intent.type === 'correct') return this.#correct(intent.correction, intent.dropMisfits);
    if (intent.type === 'dice') return this.#changeDice(intent.real);
    if (intent.type === 'play') return this.#play(intent.play, false);
    // What would be played anyway is no absent person's turn. It may be held after an undo, with a redo to lose.
    if (intent.type === 'stand-in' && this.#automaticPlay()) return false;
    const automatic = this.#automaticPlay(intent.type === 'stand-in' ? intent.players : []);
    return automatic ? this.#play(automatic, true) : false;
  }

  get #now(): Moment {
    const { state, levelOf } = this.#timeline;
    return { state, levelOf, live: this.#live && this.#show };
  }

  #automaticPlay(absent: Player[] = []): Play | undefined {
    if (!this.#game.turn(this.#timeline.state)) return undefined;
    const levelOf: Moment['levelOf'] = (player) => {
      // An undo or a correction can give a seat back to a bot, whose real dice the table must then throw.
      if (this.#notes.real) return undefined;
      return absent.includes(player) ? 'medium' : this.#timeline.levelOf(player);
    };
    return this.#onScreen.automatic(
      { ...this.#now, levelOf, standingIn: absent.length > 0 },
      seeded(this.#notes.seed, 'bot', this.#timeline.entries.length),
    );
  }

  #play(play: Play, automatic: boolean): boolean | Refusal {
    if (this.#live)
      return play.type !== 'act' && this.#throw(play, { ...this.#live, automatic: this.#live.automatic && automatic });
    const timeline = this.#timeline;
    const before = timeline.state;
    if (play.type === 'act') return this.#act(play.action, automatic);
    if (this.#notes.real) return refuse(t('The dice are real: enter what they did.'));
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
    if (thrown && !this.#notes.real) return refuse(t('On screen, only the die says what was thrown.'));
    const person = personOf(action);
    const entry = this.#timeline.add({ ...action, meta: automatic ? { automatic } : person && { person } });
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

  #pass(player: Player): boolean {
    const { entries } = this.#timeline;
    const costs = (entry: Entry): boolean =>
      penaltiesOf(this.#setup.game, { ...entry, action: { ...entry.action, meta: undefined } }).some(
        (each) => each.player === player && each.glasses > 0,
      );
    const index = entries.findLastIndex(costs);
    if (index < 0) return false;
    const passed = entries[index]?.action.meta?.passed;
    this.#timeline.annotate(index, { passed: union(Array.isArray(passed) ? passed : [], [player]) });
    return true;
  }

  #correct(correction: Correction, dropMisfits: boolean): true | Refusal {
    if (!this.#notes.real)
      return refuse(t('Only what was entered at a real table can be corrected. Use undo instead.'));
    const corrected = correct(this.record, correction);
    if (isRefusal(corrected)) return corrected;
    const [misfit] = corrected.misfits;
    if (misfit && !dropMisfits)
      return refuse(t('Entry {entry} would no longer fit. {why}', { entry: misfit.index + 1, why: misfit.refused }));
    this.#timeline.rewrite(corrected.entries);
    this.#jump(false);
    return true;
  }

  #changeDice(real: boolean): true | Refusal {
    if (real && this.#timeline.seats.some(botLevel)) return refuse(t('A bot cannot throw real dice.'));
    this.#notes.real = real;
    this.#oweLiveThrow();
    this.#jump(false);
    return true;
  }

  /** Goes back to a person's last decision, or by one action where only bots have played. */
  #undo(): boolean {
    const timeline = this.#timeline;
    const { entries } = timeline;
    const live = this.#live;
    if (!live && entries.length === 0) return false;
    this.#oweLiveThrow();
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

  /** A throw that is called off in the air starts as it did, if it is made again. */
  #oweLiveThrow(): void {
    const { owed } = this.#timeline.future;
    // A throw that is owed stays on the list while it is in the air.
    if (this.#live && owed.length === 0) owed.push(...this.#live.plays.slice(0, 1));
  }

  #jump(held: boolean): void {
    this.#held = held;
    this.#happened = this.#live = this.#show = undefined;
  }
}
