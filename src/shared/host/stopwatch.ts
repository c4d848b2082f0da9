import type { Entry } from '../engine/referee.ts';
import { sum } from '../lists.ts';
import type { Game } from '../match/game.ts';
import { pacedShare, secondsOf } from '../match/pace.ts';
import type { Clock } from './surroundings.ts';

/** Enough to be steady, and few enough to follow a change of speed. */
const LAPS = 24;

/** Times a match on screen against the same actions at a real table, whatever the speed and however much is skipped. */
export class Stopwatch {
  readonly #clock: Clock;
  readonly #game: Game;
  #laps: { seconds: number; real: number }[] = [];
  #lastAt: number;
  /** How long a real table would have waited for the last penalty. */
  #wait = 0;

  constructor(clock: Clock, game: Game) {
    this.#clock = clock;
    this.#game = game;
    this.#lastAt = clock.now();
  }

  /** Of the book's measure. */
  get share(): number {
    const laps = this.#laps;
    return pacedShare(this.#game, sum(laps.map(({ seconds }) => seconds)), sum(laps.map(({ real }) => real)));
  }

  /** No action counts for longer than at a real table, so a pause earns nothing. */
  lap(entry: Entry): void {
    const { action, penalty } = secondsOf(this.#game, entry, 0, () => 'real');
    const [now, real] = [this.#clock.now(), action + this.#wait];
    this.#laps = [...this.#laps.slice(1 - LAPS), { seconds: Math.min((now - this.#lastAt) / 1000, real), real }];
    [this.#lastAt, this.#wait] = [now, penalty];
  }
}
