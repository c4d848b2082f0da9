import { Solver } from 'cannon-es';
import type { Contact, Solid } from './contact.ts';

const MOST_ROUNDS = 12;
const TOLERANCE = 0.1;

interface Finder<Die, Name> {
  find(dice: readonly Die[], dt: number): readonly Contact<Name>[];
}

/** Resolves the dice's contacts by sequential impulses, once in each step of the world. */
export class DiceSolver<Die extends Solid, Name> extends Solver {
  /** Those of the latest step. */
  contacts: readonly Contact<Name>[] = [];

  readonly #dice: readonly Die[];
  readonly #finder: Finder<Die, Name>;

  constructor(dice: readonly Die[], finder: Finder<Die, Name>) {
    super();
    this.#dice = dice;
    this.#finder = finder;
  }

  override solve(dt: number): number {
    // The world would add gravity after the contacts, too late for them to hold the dice up.
    for (const die of this.#dice) {
      if (!die.asleep) die.velocity.addScaledVector(dt * die.invMass, die.force, die.velocity);
      die.force.setZero();
    }

    this.contacts = this.#finder.find(this.#dice, dt);
    for (const contact of this.contacts) contact.prepare(dt);

    let rounds = 0;
    let change = Infinity;
    for (; rounds < MOST_ROUNDS && change > TOLERANCE ** 2; rounds++) {
      change = 0;
      for (const contact of this.contacts) change += contact.relax();
    }

    for (const die of this.#dice) if (die.asleep && !die.velocity.isZero()) die.wakeUp();
    return rounds;
  }
}
