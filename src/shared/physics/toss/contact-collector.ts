import type { Vec3 } from 'cannon-es';
import { Contact, type IsotropicBody } from '../contact.ts';
import { ROUNDING } from '../die.ts';
import { CORE, type DieBody } from '../die-body.ts';
import type { CupBody } from './cup-body.ts';
import type { Material } from './materials.ts';
import { edges } from './units.ts';

/**
 * What is touched in a contact. `cup` is a cup's rim or outside, and `inside` is its inner wall or bottom. `footing` is
 * the table or the grass under a cup, in a contact that the die has no part in.
 */
export type Obstacle =
  { what: 'footing' } | { what: 'table' | 'ground' } | { what: 'cup'; cup: CupBody } | { what: 'inside'; cup: CupBody };

/** A die that comes in faster than this makes a dent: see `Material.leverage`. */
const HARD_HIT = edges(0.7);

/** Below this speed a die rolls rather than hops. */
const SOFT_HIT = edges(0.2);

/** A sleeping cup stands firm against a hit that could not give it this speed. */
const NUDGE = edges(0.05);

/** How far a die's core extends towards something that it meets with a face, and with a corner. */
const EXTENT = { flat: CORE, corner: CORE * Math.sqrt(3) };

const FOOTING: Obstacle = { what: 'footing' };

/** Collects the contacts of one step, and reuses them in the next. */
export class ContactCollector {
  found: Contact<Obstacle>[] = [];
  readonly #pool: Contact<Obstacle>[] = [];

  /** `onCore` is from the die's centre, and `normal` points at the die. */
  addForDie(die: DieBody, obstacle: Obstacle, material: Material, onCore: Vec3, normal: Vec3, gap: number): void {
    const contact = this.#next(die, obstacle, normal, gap);
    const { arm } = contact;
    onCore.addScaledVector(-ROUNDING, normal, arm);

    const closing = -die.velocity.dot(normal);
    const speed = Math.abs(closing) + die.angularVelocity.length() / 2;
    const pointed = (die.extent(normal) - EXTENT.flat) / (EXTENT.corner - EXTENT.flat);
    const { friction, bounce, leverage } = material;
    contact.material.friction = friction;
    contact.material.bounce = speed < SOFT_HIT ? 0 : bounce.flat + pointed * (bounce.corner - bounce.flat);

    if ('cup' in obstacle) {
      const { cup } = obstacle;
      if (cup.asleep && closing * cup.invMass > NUDGE) cup.disturb();
      if (!cup.asleep) contact.other = cup;
      die.position.vadd(arm, contact.otherArm);
      contact.otherArm.vsub(cup.position, contact.otherArm);
    }

    if (closing > HARD_HIT) {
      const depth = arm.dot(normal);
      arm.scale(leverage, arm);
      arm.addScaledVector((1 - leverage) * depth, normal, arm);
    }
  }

  /** `point` is where the cup meets the table or the grass, and `normal` points at the cup. */
  addForCup(cup: CupBody, friction: number, point: Vec3, normal: Vec3, gap: number): void {
    const { arm, material } = this.#next(cup, FOOTING, normal, gap);
    point.vsub(cup.position, arm);
    material.friction = friction;
    material.bounce = 0;
  }

  #next(body: IsotropicBody, surface: Obstacle, normal: Vec3, gap: number): Contact<Obstacle> {
    const contact = (this.#pool[this.found.length] ??= new Contact<Obstacle>(
      { surface, friction: 0, bounce: 0, spring: 0 },
      body,
      undefined,
    ));
    contact.material.surface = surface;
    contact.body = body;
    contact.other = undefined;
    contact.gap = gap;
    contact.normal.copy(normal);
    this.found.push(contact);
    return contact;
  }
}
