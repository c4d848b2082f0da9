import { isRefusal, type Refusal } from '../engine/rules.ts';
import { nth } from '../lists.ts';
import type { History } from './history.ts';
import { isSimulated, luckOf, playsOf, type Play } from './plays.ts';
import { lastAnimation } from './reenact.ts';
import { levelsOf } from './seats.ts';
import { advance, amend, type Moment, type Progress, type Simulation } from './simulation.ts';
import type { Timeline } from './timeline.ts';

/** A throw in the air. */
export interface Live {
  plays: Play[];
  /** No person has had a hand in it. */
  automatic: boolean;
}

/** Takes each simulated throw from its release to the action that records it. */
export class SimulatedThrows {
  readonly #seed: string;
  readonly #timeline: Timeline;
  readonly #history: History;
  readonly #simulation: Simulation;
  #live: Live | undefined;
  /** The animation, worked out when first asked for. It is boxed, since a match may have none. */
  #shown: { animation: unknown } | undefined;

  constructor(seed: string, timeline: Timeline, history: History) {
    this.#seed = seed;
    this.#timeline = timeline;
    this.#history = history;
    this.#simulation = timeline.game.simulation;
  }

  get live(): Live | undefined {
    return this.#live;
  }

  /** The latest throw, as a screen draws it. */
  get animation(): unknown {
    return (this.#shown ??= { animation: lastAnimation(this.#timeline, this.#seed) }).animation;
  }

  /**
   * Starts a throw, or plays on in the live one. Says whether the play counted.
   * A throw's luck depends on its number alone, and an undone one starts as it did, so undo finds no better result.
   */
  throw(wanted: Play, byItself: boolean): boolean | Refusal {
    const plays = this.#live?.plays ?? [];
    const attempt = (play: Play): Progress | Refusal | undefined =>
      advance(this.#simulation, this.#now, play, luckOf(this.#seed, this.#timeline.throws, plays.length));
    const undone = this.#live ? undefined : this.#history.undoneRelease;
    const repeated = undone?.type === wanted.type ? attempt(undone) : undefined;
    const [play, progress] =
      undone && repeated && !isRefusal(repeated) ? [undone, repeated] : [wanted, attempt(wanted)];
    if (!progress || isRefusal(progress)) return progress ?? false;

    const live = { plays: [...plays, play], automatic: byItself && this.#live?.automatic !== false };
    const meta = live.automatic ? live : { plays: live.plays };
    const recorded = progress.action && this.#history.add({ ...progress.action, meta });
    if (isRefusal(recorded)) return recorded;
    this.#live = recorded ? undefined : live;
    this.#shown = { animation: progress.animation };
    return true;
  }

  /** Adds to the last throw what only the room could see. Undefined for a play that adds nothing. */
  amend(play: Play): true | Refusal | undefined {
    const { entries } = this.#timeline;
    const last = entries.at(-1)?.action;
    if (!last) return undefined;
    const amended = amend(this.#simulation, last, this.#timeline.stateBefore(entries.length - 1), play);
    if (amended === undefined || isRefusal(amended)) return amended;
    // A person has had a hand in it now. The play is kept with the others, so that the throw can be shown again.
    const { automatic: _, ...meta } = last.meta ?? {};
    if (isSimulated(last)) meta.plays = [...playsOf(last), play];
    return this.#history.replaceLast({ ...amended, meta });
  }

  /** Drops the animation and calls off a throw in the air, which starts as it did if it is made again. */
  pickUp(): void {
    if (this.#live) this.#history.keepRelease(nth(this.#live.plays, 0));
    this.#live = this.#shown = undefined;
  }

  get #now(): Moment {
    const { state, seats } = this.#timeline;
    return { state, levelOf: levelsOf(seats), live: this.#live && this.animation };
  }
}
