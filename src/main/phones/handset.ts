import type { PartyHost, PhoneClient } from '#shared/host/party-host.ts';
import type { Press, TurnedAway } from '#shared/host/phones/wire.ts';
import type { Connection } from './connection.ts';
import { newToken } from './door.ts';
import type { Limits } from './limits.ts';

/** A smaller change in a phone's delay is not worth telling. */
const DELAY_STEP_MS = 25;

/** A phone that has joined, and its client of the host. It outlasts its sockets, and so keeps its place. */
export class Handset {
  readonly key = newToken();
  readonly client: PhoneClient;
  readonly #limits: Limits;
  #connection: Connection | undefined;
  #pressed = 0;
  #delayMs = 0;

  constructor(limits: Limits, host: Pick<PartyHost, 'connectPhone'>) {
    this.#limits = limits;
    this.client = host.connectPhone((panel) => this.#connection?.send({ type: 'panel', panel }));
  }

  connect(connection: Connection): void {
    const old = this.#connection;
    this.#connection = connection;
    old?.turnAway('replaced');
    connection.handTo({
      pressed: (press, lagMs) => this.#press(press, lagMs),
      measured: (delayMs) => this.#measure(delayMs),
      lost: () => {
        if (this.#connection !== connection) return;
        this.#connection = undefined;
        // Deferred: a send can drop the connection while the host is still telling its clients of another change.
        queueMicrotask(() => this.client.setLink({ connected: this.#connection !== undefined }));
      },
    });
    connection.send({ type: 'welcome', key: this.key, pressed: this.#pressed });
    this.client.connect();
  }

  leave(why: TurnedAway): void {
    this.client.leave();
    this.#connection?.turnAway(why);
  }

  #press({ number, answer }: Press, lagMs: number): void {
    const counts = number > this.#pressed && lagMs <= this.#limits.oldestPressMs;
    this.#pressed = Math.max(this.#pressed, number);
    if (counts) this.client.send({ ...answer, lagMs });
    // Even one that does not count, or the phone would go on sending it.
    this.#connection?.send({ type: 'got', number });
  }

  #measure(measuredMs: number): void {
    const delayMs = Math.min(Math.round(measuredMs), this.#limits.oldestPressMs);
    if (Math.abs(delayMs - this.#delayMs) < DELAY_STEP_MS) return;
    this.#delayMs = delayMs;
    this.client.setLink({ delayMs });
  }
}
