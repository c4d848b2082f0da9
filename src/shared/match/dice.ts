import { isRefusal, type Refusal } from '../engine/game.ts';
import { ON_SCREEN } from '../games/on-screen.ts';
import { nth } from '../lists.ts';
import { seeded } from '../random.ts';
import type { History } from './history.ts';
import type { Play } from './messages.ts';
import type { Moment, OnScreen, Progress } from './on-screen.ts';
import { isSimulated, luckOf, playsOf } from './plays.ts';
import { lastThrowShown } from './reenact.ts';
import { levelsOf } from './seats.ts';
import type { Timeline } from './timeline.ts';

/** A throw in the air. */
export interface Live {
  plays: Play[];
  /** No person has had a hand in it. */
  automatic: boolean;
}

/** A match's simulated dice: takes a throw from its release to the action that records it. */
export class Dice {
  readonly #seed: string;
  readonly #timeline: Timeline;
  readonly #history: History;
  readonly #onScreen: OnScreen;
  #live: Live | undefined;
  /** Boxed, since there may be nothing to show. Undefined until somebody looks. */
  #shown: { show: unknown } | undefined;

  constructor(seed: string, timeline: Timeline, history: History) {
    this.#seed = seed;
    this.#timeline = timeline;
    this.#history = history;
    this.#onScreen = ON_SCREEN[timeline.setup.game];
  }

  get live(): Live | undefined {
    return this.#live;
  }

  /** The latest throw, for the eye. */
  get show(): unknown {
    return (this.#shown ??= { show: lastThrowShown(this.#timeline, this.#seed) }).show;
  }

  /** What comes next with no person's help, where these seats are played by bots. */
  automaticPlay(levelOf: Moment['levelOf'], standingIn: boolean): Play | undefined {
    const random = seeded(this.#seed, 'bot', this.#timeline.entries.length);
    return this.#onScreen.automatic({ ...this.#now, levelOf, standingIn }, random);
  }

  /**
   * Starts a throw, or plays on in the live one. Says whether the play counted.
   * A throw's luck depends on its number alone, and an undone one starts as it did, so undo finds no better result.
   */
  throw(wanted: Play, byItself: boolean): boolean | Refusal {
    const plays = this.#live?.plays ?? [];
    const advance = (play: Play): Progress | Refusal | undefined =>
      this.#onScreen.advance(this.#now, play, luckOf(this.#seed, this.#timeline.throws, plays.length));
    const owed = this.#live ? undefined : this.#history.owed;
    const repeated = owed?.type === wanted.type ? advance(owed) : undefined;
    const [play, progress] = owed && repeated && !isRefusal(repeated) ? [owed, repeated] : [wanted, advance(wanted)];
    if (!progress || isRefusal(progress)) return progress ?? false;

    const live = { plays: [...plays, play], automatic: byItself && this.#live?.automatic !== false };
    const meta = live.automatic ? live : { plays: live.plays };
    const recorded = progress.action && this.#history.add({ ...progress.action, meta });
    if (isRefusal(recorded)) return recorded;
    this.#live = recorded ? undefined : live;
    this.#shown = { show: progress.show };
    return true;
  }

  /** Adds to the last throw what only the room could see. Undefined for a play that adds nothing. */
  amend(play: Play): true | Refusal | undefined {
    const { entries } = this.#timeline;
    const last = entries.at(-1)?.action;
    if (!last) return undefined;
    const amended = this.#onScreen.amend?.(last, this.#timeline.stateBefore(entries.length - 1), play);
    if (amended === undefined || isRefusal(amended)) return amended;
    // A person has had a hand in it now. The play is kept with the others, so that the throw can be shown again.
    const { automatic: _, ...meta } = last.meta ?? {};
    if (isSimulated(last)) meta.plays = [...playsOf(last), play];
    return this.#history.replaceLast({ ...amended, meta });
  }

  /** Forgets what was shown. A throw that is called off in the air starts as it did, if it is made again. */
  pickUp(): void {
    if (this.#live) this.#history.owe(nth(this.#live.plays, 0));
    this.#live = this.#shown = undefined;
  }

  get #now(): Moment {
    const { state, seats } = this.#timeline;
    return { state, levelOf: levelsOf(seats), live: this.#live && this.show };
  }
}
