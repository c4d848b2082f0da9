import type { Contact, IsotropicBody } from '../contact.ts';
import type { Obstacle } from './contact-collector.ts';
import { GRAVITY_IN_EDGES } from './units.ts';

const kinetic = ({ mass, velocity, angularVelocity, inverseInertia }: IsotropicBody): number =>
  (mass * velocity.lengthSquared() + angularVelocity.lengthSquared() / inverseInertia) / 2;

const energy = (body: IsotropicBody): number => kinetic(body) + body.mass * GRAVITY_IN_EDGES * body.position.y;

export function slow({ velocity, angularVelocity }: IsotropicBody, share: number): void {
  velocity.scale(share, velocity);
  angularVelocity.scale(share, angularVelocity);
}

interface BodyEnergy {
  body: IsotropicBody;
  before: number;
}

/** Slows a group of bodies alike, until together they have no more energy than before the step. */
function removeGainOf(energies: BodyEnergy[]): void {
  let gain = 0;
  let moving = 0;
  for (const { body, before } of energies) {
    gain += energy(body) - before;
    moving += kinetic(body);
  }
  if (gain <= 0) return;
  for (const { body } of energies) slow(body, gain < moving ? Math.sqrt(1 - gain / moving) : 0);
}

/** A bounce with friction can make energy, and so can undoing an overlap. This removes the gain after each step. */
export class EnergyLimiter {
  readonly #energies: BodyEnergy[];

  /** The first of `bodies` must be the die. */
  constructor(bodies: readonly IsotropicBody[]) {
    this.#energies = bodies.map((body) => ({ body, before: 0 }));
  }

  measure(): void {
    for (const each of this.#energies) each.before = energy(each.body);
  }

  /** Slows the bodies that gained energy. The die and the cups it pressed on count as one, and other cups alone. */
  removeGain(contacts: readonly Contact<Obstacle>[]): void {
    const withDie: BodyEnergy[] = [];
    for (const each of this.#energies) {
      const { body } = each;
      if (body.asleep) continue;
      if (withDie.length === 0 || contacts.some(({ other, pressed }) => other === body && pressed)) withDie.push(each);
      else removeGainOf([each]);
    }
    removeGainOf(withDie);
  }
}
