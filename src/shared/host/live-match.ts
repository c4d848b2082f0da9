import { without } from 'es-toolkit';
import type { Player, Refusal } from '../engine/rules.ts';
import { cutShortOf } from '../engine/table.ts';
import { readingBeat, type Beat } from '../match/beats.ts';
import { callOf, type Call } from '../match/calls.ts';
import type { Game, Position } from '../match/game.ts';
import { MatchHost } from '../match/host.ts';
import type { MatchIntent, MatchView } from '../match/messages.ts';
import { act, actionOf, type Play } from '../match/plays.ts';
import type { Answer, Aside, Prompt } from '../match/prompt.ts';
import { Replay } from '../match/replay.ts';
import { peopleIn } from '../match/seats.ts';
import type { Wording } from '../text/index.ts';
import { Playback, type Timing } from './playback.ts';
import { Race, racersOf, type Thumb } from './race.ts';
import { Bar } from './servings.ts';
import { StandIn } from './stand-in.ts';
import { wordsAt, type Link, type Venue } from './venue.ts';

const LONGEST_GRACE_MS = 1000;
/** Even at the top speed, bots leave room for a press between their steps. */
const SHORTEST_STEP_MS = 10;

/** A prompt that is being asked now. An answer names its id, so that a repeated or stale press does nothing. */
export type OpenPrompt = Prompt & { id: string };

/** A play beside the turn, which waits until a throw has landed and a race has been run. */
interface Interjection extends Pick<Aside, 'waits'> {
  play: Play;
  /** Whether what happened meanwhile has made it pointless. */
  isMoot?: () => boolean;
}

/** Makes the change in a match, and keeps it. Says whether there was one. */
export type Keeper = (intent: MatchIntent) => boolean | Refusal;

/** A match as the room lives it: each step is played back before its result is known, and bots take their time. */
export class LiveMatch {
  /** Tells this opening of the match from any other, whose steps count from 0 too. */
  readonly id: string;
  readonly match: MatchHost | Replay;
  /** Absent where nobody takes the penalties. */
  readonly bar: Bar | undefined;
  /** The players who have a button of their own at the laptop. */
  buttons: Player[] = [];
  readonly #venue: Venue;
  readonly #keep: Keeper;
  readonly #playback: Playback;
  readonly #standIn: StandIn;
  #view: MatchView;
  #call: Call | undefined;
  #revealed = false;
  #staged = false;
  #phase: 'playing' | 'reading' | 'ready' = 'playing';
  #paused = false;
  /** A throw can take several steps, and one press skips them all. */
  #skipping = false;
  #race: Race | undefined;
  #interjections: Interjection[] = [];
  #asidesTaken = 0;

  constructor(venue: Venue, match: MatchHost | Replay, keep: Keeper = (intent) => match.send(intent)) {
    this.#venue = venue;
    this.match = match;
    this.#keep = keep;
    this.id = venue.luck.newId();
    this.#view = match.view;
    this.bar = match instanceof MatchHost && !this.#view.practice ? new Bar(venue, match) : undefined;
    this.#playback = new Playback(venue.clock, ({ reveals, call }) => {
      if (reveals) this.#reveal(true);
      if (call !== undefined) this.#call = call ?? undefined;
    });
    this.#standIn = new StandIn(venue.clock, (intent) => void this.send(intent));
    this.#present({ ...this.#view, happened: undefined });
  }

  get game(): Game {
    return this.match.game;
  }

  /** Ahead of the room while a step plays back. */
  get view(): MatchView {
    return this.#view;
  }

  /** How the match stands, as far as the room may know. */
  get position(): Position {
    const { setup, state, happened, real, live, animation } = this.#view;
    return {
      setup,
      state: this.#revealed || !happened ? state : happened.before,
      real,
      live: live ? animation : undefined,
    };
  }

  get call(): Call | undefined {
    return this.#call;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get progress(): { revealed: boolean; staged: boolean; ready: boolean; timing?: Timing; thumbs?: Thumb[] } {
    const [revealed, staged, ready] = [this.#revealed, this.#staged, this.#phase === 'ready'];
    return { revealed, staged, ready, timing: this.#playback.timing, thumbs: this.#race?.thumbs };
  }

  /** What people are being asked. Real dice never wait for the playback. */
  get turn(): OpenPrompt | undefined {
    const { real, live, next, step } = this.#view;
    const isOpen = real || (!this.#paused && (live || (this.#phase === 'ready' && next === 'person')));
    const prompt =
      this.#race?.prompt ??
      (isOpen && this.#goesOn ? this.game.prompt(this.position, wordsAt(this.#venue)) : undefined);
    return prompt && { ...prompt, id: `${this.id}/${prompt.id ?? step}` };
  }

  get asides(): OpenPrompt & { choices: Aside[] } {
    const choices = !this.#goesOn ? [] : (this.game.asides?.(this.position, wordsAt(this.#venue)) ?? []);
    return { id: `${this.id}/asides-${this.#asidesTaken}`, choices };
  }

  shown(agoMs: number): Answer['shown'] {
    return this.#playback.shown(agoMs);
  }

  send(intent: MatchIntent): Refusal | undefined {
    const changed = this.#keep(intent);
    if (changed !== true) return changed || undefined;
    const { view } = this.match;
    this.bar?.follow(view);
    this.#present(view);
    return undefined;
  }

  play(play: Play): Refusal | undefined {
    return this.send({ type: 'play', step: this.#view.step, play });
  }

  interject(interjection: Interjection): Refusal | undefined {
    if (this.#revealed && this.#fits(interjection)) return this.play(interjection.play);
    this.#interjections.push(interjection);
    return undefined;
  }

  /** The asides are then asked anew, so that a repeated press finds none. */
  takeAside(interjection: Interjection): Refusal | undefined {
    this.#asidesTaken++;
    return this.interject(interjection);
  }

  pass(player: Player): void {
    const intent = this.bar?.pass(player);
    if (!intent || this.#keep(intent) !== true) return;
    this.#view = { ...this.#view, action: this.match.view.action };
    this.bar?.follow(this.#view);
    if (this.#revealed) this.bar?.count();
  }

  /** Cuts the playback short, or gives the word after an undo. */
  skip(): void {
    if (this.#phase === 'ready' && this.#view.next === 'held') return this.#moveOn();
    this.#skipping = this.#view.live && !this.#playback.timing?.beat.realTime;
    this.#playback.skip();
  }

  /** At a real table the next throw does not wait for a forced move to be shown. */
  catchUp(): void {
    if (this.#view.real && (this.#view.next !== 'person' || this.#due)) this.#moveOn();
  }

  /** Shows the last throw again. */
  encore(): void {
    if (this.#view.live || !this.#revealed || !this.game.encore) return;
    this.#view = { ...this.#view, happened: undefined };
    this.#playBack(this.game.encore(this.#view, this.#call));
  }

  /** Sets a replay going from step to step by itself, or stops it. */
  run(running: boolean): void {
    if (!(this.match instanceof Replay)) return;
    this.match.running = running;
    this.#view = this.match.view;
    if (this.#phase !== 'playing') this.#playBack([]);
  }

  /** After a change of language, or of what somebody drinks. */
  reword(): void {
    if (!this.#revealed) return;
    this.#call = callOf(this.game, this.#view, this.#words);
    this.bar?.reword(this.#view);
  }

  /**
   * Follows what the clients are doing. A simulated match is `paused` while the TV shows something else, and its bots
   * wait between throws while somebody is `asking` beside the turn.
   */
  attend({ paused, asking }: { paused: boolean; asking: boolean }): void {
    const { real, setup, step, turn } = this.#view;
    this.#paused = paused && !real;
    this.#playback.pause(this.#paused || (asking && this.#phase === 'reading'));

    const isWaiting = turn && this.#phase === 'ready' && !real && !this.#paused && !this.#race;
    const asleep = peopleIn(setup).filter((player) => isWaiting && this.#linkOf(player)?.connected === false);
    this.#standIn.waitFor(step, asleep);
  }

  close(): void {
    this.#playback.stop();
    this.#race?.stop();
    this.#standIn.stop();
    this.bar?.count();
    this.bar?.stop();
  }

  /** A call names an amount only where everybody concerned is asked for exactly that. */
  get #words(): Wording {
    return this.bar?.differsFromBook(this.#view) ? this.#venue.wording(true) : wordsAt(this.#venue);
  }

  /** The game itself does not know when the table has cut a match short. */
  get #goesOn(): boolean {
    return !this.#view.replay && !cutShortOf(this.position.state);
  }

  get #due(): Interjection | undefined {
    return this.#interjections.find((each) => this.#fits(each));
  }

  #fits({ play, waits }: Interjection): boolean {
    const { live, allowed } = this.#view;
    return !live && !this.#race && (!waits || allowed.includes(actionOf(play)?.type ?? ''));
  }

  #linkOf(player: Player): Link | undefined {
    return this.#venue.linkOf(this.#view.setup.players[player]);
  }

  #present(view: MatchView): void {
    const skips = this.#skipping && this.#view.live && view.happened !== undefined;
    this.#race?.stop();
    this.#race = undefined;
    // An undo drops what was called about the throw that it takes back.
    if (!view.happened) this.#interjections = this.#interjections.filter(({ waits }) => waits);
    this.#view = view;
    this.#revealed = this.#staged = false;
    const words = this.#words;
    const beats = view.happened
      ? this.game.beats(view, view.live ? undefined : callOf(this.game, view, words), words)
      : [];
    this.#skipping = skips && !beats.some(({ realTime }) => realTime);
    this.#playBack(this.#skipping ? [] : beats);
  }

  #playBack(beats: Beat[]): void {
    const { real, live, setup } = this.#view;
    const links = peopleIn(setup).map((player) => this.#linkOf(player));
    const delays = links.map((link) => (link?.connected ? link.delayMs : 0));
    const graceMs = Math.min(Math.max(0, ...delays), LONGEST_GRACE_MS);
    this.#phase = 'playing';
    // Everybody at a real table has seen the dice, so only the scene lags.
    if (real) this.#open();
    const timed = beats.map((beat) => ({ beat, ms: this.#venue.msOf(beat), graceMs: beat.realTime ? graceMs : 0 }));
    this.#playback.play(timed, () => (live ? this.#moveOn() : this.#settle()));
  }

  #reveal(staged: boolean): void {
    this.#staged ||= staged;
    if (this.#revealed) return;
    this.#revealed = true;
    this.reword();
    this.bar?.serve(this.#view);
    const { turn, happened, replay, next } = this.#view;
    // Once the match is over, only the last throw can still be added to.
    this.#interjections = this.#interjections.filter(({ play, isMoot }) => (turn || !actionOf(play)) && !isMoot?.());
    // After an undo or a restart the moment has passed, and the room says who was last.
    if (happened?.thrown && !replay && next === 'person') this.#startRace();
  }

  /** Lets people act, unless something comes next by itself. */
  #open(): void {
    this.#reveal(false);
    if (this.#view.next !== 'automatic' && !this.#due) this.#phase = 'ready';
  }

  #settle(): void {
    this.#open();
    this.#staged = true;
    this.reword();
    if (this.#phase === 'ready') return;
    this.#phase = 'reading';
    const beat = readingBeat(this.#call);
    this.#playback.play([{ beat, ms: Math.max(this.#venue.msOf(beat), SHORTEST_STEP_MS) }], () => this.#moveOn());
  }

  #moveOn(): void {
    const due = this.#due;
    if (!due) return void this.send({ type: 'proceed', step: this.#view.step });
    this.#interjections = without(this.#interjections, due);
    const { step } = this.#view;
    const refusal = this.play(due.play);
    if (refusal) this.#venue.notify(refusal.refused);
    if (this.#view.step === step) this.#playBack([]);
  }

  #startRace(): void {
    const rules = this.game.race?.(this.position, wordsAt(this.#venue));
    const racers = rules && racersOf(this.#view, rules, this.buttons, this.#venue.linkOf);
    if (!racers) return;
    this.#race = new Race(this.#venue.clock, this.#view, rules, racers, (loser) => {
      this.#race?.stop();
      this.#race = undefined;
      if (loser === undefined) this.catchUp();
      else this.play(act(rules.lostBy(loser)));
    });
  }
}
