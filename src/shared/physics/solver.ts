import { Solver } from 'cannon-es';
import type { Contact, IsotropicBody } from './contact.ts';

const MOST_ROUNDS = 12;
const TOLERANCE = 0.1;

interface ContactFinder<Moving, SurfaceName> {
  find(bodies: readonly Moving[], dt: number): readonly Contact<SurfaceName>[];
}

/** Resolves contacts by sequential impulses, once in each step of the world. */
export class ContactSolver<Moving extends IsotropicBody, SurfaceName> extends Solver {
  /** The contacts of the latest step. */
  contacts: readonly Contact<SurfaceName>[] = [];

  readonly #bodies: readonly Moving[];
  readonly #finder: ContactFinder<Moving, SurfaceName>;

  constructor(bodies: readonly Moving[], finder: ContactFinder<Moving, SurfaceName>) {
    super();
    this.#bodies = bodies;
    this.#finder = finder;
  }

  override solve(dt: number): number {
    // The world would add gravity after the contacts, too late for them to hold the bodies up.
    for (const body of this.#bodies) {
      if (!body.asleep) body.velocity.addScaledVector(dt * body.invMass, body.force, body.velocity);
      body.force.setZero();
    }

    this.contacts = this.#finder.find(this.#bodies, dt);
    for (const contact of this.contacts) contact.prepare(dt);

    let rounds = 0;
    let change = Infinity;
    for (; rounds < MOST_ROUNDS && change > TOLERANCE ** 2; rounds++) {
      change = 0;
      for (const contact of this.contacts) change += contact.relax();
    }

    for (const body of this.#bodies) if (body.asleep && !body.velocity.isZero()) body.wakeUp();
    return rounds;
  }
}
