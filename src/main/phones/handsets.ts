import type { PartyHost } from '#shared/host/party-host.ts';
import type { Hello, TurnedAway } from '#shared/host/phones/wire.ts';
import type { Connection } from './connection.ts';
import { Door, matches } from './door.ts';
import { Handset } from './handset.ts';
import type { Limits } from './limits.ts';

/** The phones that have been let in. */
export class Handsets {
  readonly door: Door;
  readonly #limits: Limits;
  readonly #host: Pick<PartyHost, 'connectPhone'>;
  readonly #all = new Set<Handset>();
  /** Kept only to tell a phone that slept through its removal. */
  readonly #removedKeys: string[] = [];

  constructor(limits: Limits, host: Pick<PartyHost, 'connectPhone'>) {
    this.#limits = limits;
    this.#host = host;
    this.door = new Door(limits);
  }

  get isEmpty(): boolean {
    return this.#all.size === 0;
  }

  greet(connection: Connection, hello: Hello, address: string): void {
    const known = this.#all.values().find(({ key }) => matches(hello.key, key));
    if (known) return known.connect(connection);
    const objection = this.door.objection(hello, address);
    if (objection) {
      const removed = hello.code === undefined && this.#removedKeys.some((key) => matches(hello.key, key));
      return connection.turnAway(removed ? 'removed' : objection);
    }
    if (!this.#makeSpace()) return connection.turnAway('full');
    const handset = new Handset(this.#limits, this.#host);
    this.#all.add(handset);
    handset.connect(connection);
  }

  /** The phone still knows the secret, so that changes too. */
  remove(id: string): void {
    const handset = this.#all.values().find(({ client }) => client.id === id);
    if (!handset) return;
    this.#removedKeys.push(handset.key);
    this.door.changeSecrets();
    this.#drop(handset, 'removed');
  }

  close(): void {
    for (const handset of this.#all) this.#drop(handset, 'closed');
  }

  #drop(handset: Handset, why: TurnedAway): void {
    this.#all.delete(handset);
    handset.leave(why);
  }

  /** In a full room, a phone that left without ever being anybody's gives way. */
  #makeSpace(): boolean {
    if (this.#all.size < this.#limits.phones) return true;
    const idle = this.#all.values().find(({ client }) => client.isIdle);
    if (idle) this.#drop(idle, 'full');
    return idle !== undefined;
  }
}
