import type { PhonePress } from '#shared/phones/panel.ts';
import type { Phone } from '#shared/phones/room.ts';
import type { Hello } from '#shared/phones/wire.ts';
import { Door, matches } from './door.ts';
import { Handset } from './handset.ts';
import type { Limits } from './limits.ts';
import type { Line } from './line.ts';

/** The phones that have been let in, in the order that they came. */
export class Handsets {
  readonly door: Door;
  private readonly byId = new Map<string, Handset>();
  /** Kept only to tell a phone that slept through its removal. */
  private readonly removedKeys: string[] = [];
  private readonly limits: Limits;
  private readonly changed: () => void;
  private readonly pass: (press: PhonePress) => void;

  constructor(limits: Limits, changed: () => void, pass: (press: PhonePress) => void) {
    this.limits = limits;
    this.changed = changed;
    this.pass = pass;
    this.door = new Door(limits);
  }

  get phones(): Phone[] {
    return this.all.map(({ phone }) => ({ ...phone }));
  }

  get(id: string): Handset | undefined {
    return this.byId.get(id);
  }

  greet(line: Line, hello: Hello, address: string): void {
    const known = this.all.find(({ key }) => matches(hello.key, key));
    if (known) return known.connect(line);
    const objection = this.door.objection(hello, address);
    if (objection) {
      const removed = hello.code === undefined && this.removedKeys.some((key) => matches(hello.key, key));
      return line.turnAway(removed ? 'removed' : objection);
    }
    if (!this.makeSpace()) return line.turnAway('full');
    const handset = new Handset(this.limits, this.changed, this.pass);
    this.byId.set(handset.phone.id, handset);
    handset.connect(line);
  }

  update(id: string, change: Partial<Pick<Phone, 'person' | 'referee'>>): void {
    const handset = this.byId.get(id);
    if (handset) Object.assign(handset.phone, change);
  }

  /** The phone still knows the secret, so that changes too. */
  remove(id: string): void {
    const handset = this.byId.get(id);
    if (!handset) return;
    this.byId.delete(id);
    this.removedKeys.push(handset.key);
    this.door.changeSecrets();
    handset.turnAway('removed');
  }

  private get all(): Handset[] {
    return [...this.byId.values()];
  }

  /** In a full room, a phone that left without ever being anybody's gives way. */
  private makeSpace(): boolean {
    if (this.byId.size < this.limits.phones) return true;
    const idle = this.phones.find(({ connected, person, referee }) => !connected && !person && !referee);
    return idle !== undefined && this.byId.delete(idle.id);
  }
}
