import type { Player } from '../engine/rules.ts';
import type { MatchIntent } from '../match/messages.ts';
import type { Clock } from './surroundings.ts';

/** Long enough to unlock a phone, or for the host to play the turn. */
const STAND_IN_MS = 20_000;

/** Has a bot take the turn of players whose phones stay asleep. */
export class StandIn {
  readonly #clock: Clock;
  readonly #send: (intent: MatchIntent) => void;
  #timer: { awaits: string; cancel: () => void } | undefined;

  constructor(clock: Clock, send: (intent: MatchIntent) => void) {
    this.#clock = clock;
    this.#send = send;
  }

  /** The wait begins anew only when the step or the sleepers change. */
  waitFor(step: number, asleep: Player[]): void {
    const awaits = `${step}/${asleep.join()}`;
    if (awaits === this.#timer?.awaits) return;
    this.stop();
    const standIn = (): void => this.#send({ type: 'stand-in', step, players: asleep });
    this.#timer = asleep.length > 0 ? { awaits, cancel: this.#clock.after(STAND_IN_MS, standIn) } : undefined;
  }

  stop(): void {
    this.#timer?.cancel();
  }
}
