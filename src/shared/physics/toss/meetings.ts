import type { Vec3 } from 'cannon-es';
import { Contact, type Solid } from '../contact.ts';
import { ROUNDING } from '../die.ts';
import { CORE, type DieBody } from '../die-body.ts';
import type { CupBody } from './cup-body.ts';
import type { Stuff } from './stuff.ts';
import { edges } from './units.ts';

/** What a contact is with. `cup` is a cup's rim or outside, and `footing` is a cup's own contact with what it is on. */
export type Part =
  { what: 'footing' } | { what: 'table' | 'ground' } | { what: 'cup'; cup: CupBody } | { what: 'inside'; cup: CupBody };

/** A die that comes in faster than this makes a dent: see `Stuff.leverage`. */
const HARD_HIT = edges(0.7);

/** Below this speed a die rolls rather than hops. */
const SOFT_HIT = edges(0.2);

/** A sleeping cup stands firm against a hit that could not give it this speed. */
const NUDGE = edges(0.05);

/** How far a die's core extends towards something that it meets with a face, and with a corner. */
const EXTENT = { flat: CORE, corner: CORE * Math.sqrt(3) };

const FOOTING: Part = { what: 'footing' };

/** Collects the contacts of one step, and reuses them in the next. */
export class Meetings {
  found: Contact<Part>[] = [];
  readonly #pool: Contact<Part>[] = [];

  /** `onCore` is from the die's centre, and `normal` points at the die. */
  ofDie(die: DieBody, part: Part, stuff: Stuff, onCore: Vec3, normal: Vec3, gap: number): void {
    const contact = this.#next(die, part, normal, gap);
    const { arm, material } = contact;
    onCore.addScaledVector(-ROUNDING, normal, arm);

    const closing = -die.velocity.dot(normal);
    const pace = Math.abs(closing) + die.angularVelocity.length() / 2;
    const pointed = (die.extent(normal) - EXTENT.flat) / (EXTENT.corner - EXTENT.flat);
    material.friction = stuff.friction;
    material.bounce = pace < SOFT_HIT ? 0 : stuff.bounce.flat + pointed * (stuff.bounce.corner - stuff.bounce.flat);

    if ('cup' in part) {
      const { cup } = part;
      if (cup.asleep && closing * cup.invMass > NUDGE) cup.disturb();
      if (!cup.asleep) contact.other = cup;
      die.position.vadd(arm, contact.otherArm);
      contact.otherArm.vsub(cup.position, contact.otherArm);
    }

    if (closing > HARD_HIT) {
      const depth = arm.dot(normal);
      arm.scale(stuff.leverage, arm);
      arm.addScaledVector((1 - stuff.leverage) * depth, normal, arm);
    }
  }

  /** `point` is where the cup meets the table or the grass, and `normal` points at the cup. */
  ofCup(cup: CupBody, friction: number, point: Vec3, normal: Vec3, gap: number): void {
    const { arm, material } = this.#next(cup, FOOTING, normal, gap);
    point.vsub(cup.position, arm);
    material.friction = friction;
    material.bounce = 0;
  }

  #next(body: Solid, surface: Part, normal: Vec3, gap: number): Contact<Part> {
    const contact = (this.#pool[this.found.length] ??= new Contact<Part>(
      { surface, friction: 0, bounce: 0, spring: 0 },
      body,
      undefined,
    ));
    contact.material.surface = surface;
    contact.die = body;
    contact.other = undefined;
    contact.gap = gap;
    contact.normal.copy(normal);
    this.found.push(contact);
    return contact;
  }
}
