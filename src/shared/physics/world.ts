import { Vec3, World } from 'cannon-es';
import { sumBy } from 'es-toolkit';
import type { Contact, IsotropicBody } from './contact.ts';

const MOST_ROUNDS = 12;
const TOLERANCE = 0.1;

/** A cannon-es world that moves the bodies as usual, but resolves our own contacts, by sequential impulses. */
export class ContactWorld<SurfaceName> extends World {
  /** The contacts of the latest step. */
  touching: Contact<SurfaceName>[] = [];

  constructor(gravity: number, bodies: IsotropicBody[], findContacts: () => Iterable<Contact<SurfaceName>>) {
    super({ gravity: new Vec3(0, -gravity, 0) });
    for (const body of bodies) this.addBody(body);
    this.solver.solve = (dt) => {
      // The world would add gravity after the contacts, too late for them to hold the bodies up.
      for (const body of bodies) {
        if (!body.asleep) body.velocity.addScaledVector(dt * body.invMass, body.force, body.velocity);
        body.force.setZero();
      }
      this.touching = [...findContacts()];
      for (const contact of this.touching) contact.prepare(dt);
      let rounds = 1;
      while (sumBy(this.touching, (contact) => contact.relax()) > TOLERANCE ** 2 && rounds < MOST_ROUNDS) rounds++;
      for (const body of bodies) if (body.asleep && !body.velocity.isZero()) body.wakeUp();
      return rounds;
    };
  }
}
