import { noop } from 'es-toolkit';
import type { Beat } from '../match/beats.ts';
import type { Answer } from '../match/prompt.ts';
import type { Clock } from './surroundings.ts';
export interface TimedBeat {
  beat: Beat;
  ms: number;
  /** How long its last frame holds, so that a press from a slow phone can still arrive. */
  graceMs?: number;
}

/** The beat that is playing. Times are the host's. */
export interface Timing extends TimedBeat {
  /** When it would have begun, had it never been paused. */
  startedAt: number;
  pausedAt?: number;
}

/** Lets beats pass one after another, by the host's clock. */
export class Playback {
  readonly #clock: Clock;
  readonly #begins: (beat: Beat) => void;
  #coming: TimedBeat[] = [];
  #timing: Timing | undefined;
  #paused = false;
  #done = noop;
  #cancel = noop;

  constructor(clock: Clock, begins: (beat: Beat) => void) {
    this.#clock = clock;
    this.#begins = begins;
  }

  get timing(): Timing | undefined {
    return this.#timing;
  }

  /** Takes the place of whatever was playing. With no beat that takes time, it is done at once. */
  play(beats: TimedBeat[], done: () => void): void {
    this.#coming = beats.filter(({ ms }) => ms > 0);
    this.#done = done;
    this.#next();
  }

  stop(): void {
    this.play([], noop);
  }

  /** Leaves out all that is left, unless people are playing in it. */
  skip(): void {
    if (this.#timing && !this.#timing.beat.realTime) this.play([], this.#done);
  }

  pause(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    const timing = this.#timing;
    if (timing) this.#run(timing, (timing.pausedAt ?? this.#clock.now()) - timing.startedAt);
  }

  /** What was on screen so long ago. */
  shown(agoMs: number): Answer['shown'] {
    const timing = this.#timing;
    return timing && { beat: timing.beat, seconds: (this.#clock.now() - agoMs - timing.startedAt) / 1000 };
  }

  #next(): void {
    const timed = this.#coming.shift();
    if (timed) {
      this.#begins(timed.beat);
      return this.#run(timed, 0);
    }
    this.#cancel();
    this.#timing = undefined;
    this.#done();
  }

  #run({ beat, ms, graceMs = 0 }: TimedBeat, goneMs: number): void {
    const now = this.#clock.now();
    this.#cancel();
    this.#timing = { beat, ms, graceMs, startedAt: now - goneMs, pausedAt: this.#paused ? now : undefined };
    if (!this.#paused) this.#cancel = this.#clock.after(ms + graceMs - goneMs, () => this.#next());
  }
}
