import type { Contact, Solid } from '../contact.ts';
import type { Part } from './meetings.ts';
import { FALL } from './units.ts';

const kinetic = ({ mass, velocity, angularVelocity, inverseInertia }: Solid): number =>
  (mass * velocity.lengthSquared() + angularVelocity.lengthSquared() / inverseInertia) / 2;

const energy = (body: Solid): number => kinetic(body) + body.mass * FALL * body.position.y;

export function slow({ velocity, angularVelocity }: Solid, share: number): void {
  velocity.scale(share, velocity);
  angularVelocity.scale(share, angularVelocity);
}

interface Account {
  body: Solid;
  before: number;
}

function takeBack(accounts: Account[]): void {
  let gain = 0;
  let moving = 0;
  for (const { body, before } of accounts) {
    gain += energy(body) - before;
    moving += kinetic(body);
  }
  if (gain <= 0) return;
  for (const { body } of accounts) slow(body, gain < moving ? Math.sqrt(1 - gain / moving) : 0);
}

/** A bounce with friction can make energy, and so can undoing an overlap. This takes it back after each step. */
export class Ledger {
  readonly #accounts: Account[];

  /** The die comes first. */
  constructor(bodies: readonly Solid[]) {
    this.#accounts = bodies.map((body) => ({ body, before: 0 }));
  }

  open(): void {
    for (const account of this.#accounts) account.before = energy(account.body);
  }

  /** Bodies that pressed on each other pay together. A die in the air never pays for a cup that rocks elsewhere. */
  balance(contacts: readonly Contact<Part>[]): void {
    const withDie: Account[] = [];
    for (const account of this.#accounts) {
      const { body } = account;
      if (body.asleep) continue;
      if (withDie.length === 0 || contacts.some(({ other, pressed }) => other === body && pressed))
        withDie.push(account);
      else takeBack([account]);
    }
    takeBack(withDie);
  }
}
