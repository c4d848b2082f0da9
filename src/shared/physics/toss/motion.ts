import { Quaternion, Vec3, World } from 'cannon-es';
import type { Contact, Solid } from '../contact.ts';
import { REACH } from '../die-body.ts';
import { DiceSolver } from '../solver.ts';
import type { CupBody } from './cup-body.ts';
import { findFooting } from './cup-contacts.ts';
import { DieContacts } from './die-contacts.ts';
import { Ledger, slow } from './ledger.ts';
import { Meetings, type Part } from './meetings.ts';
import { FALL } from './units.ts';
import { clearance, type Yard } from './yard.ts';

/** The furthest that a die moves in a step near something. It is less than its rounding, so its core stays clear. */
const STRIDE = 0.06;

/** Contacts are looked for this far off, since one can knock the die into the next. */
const RANGE = 2 * STRIDE;

/** The furthest that a cup moves in a step when the die is not near. */
const CUP_STRIDE = 0.4;

/** The share of its speed that the drink takes from a die in each edge that it goes, and in each second. */
const DRAG = { perEdge: 0.3, perSecond: 8 };

/** The share of its spin that a body loses in a second of rolling. Without it a die would spin on like a top. */
const ROLLING = { die: 7, leaning: 2, wobbling: 25, spilt: 14 };

/** Radians a second. Two poses of a faster die would not tell which way it turned between them. */
const FASTEST_SPIN = 400;

/** The cosines of the leans within which a cup only wobbles, and within which it stands. */
const UPRIGHT = { nearly: 0.97, quite: 0.9999 };

/** A cup whose every point has been slower than this for this long goes back to sleep. */
const CALM = { pace: 1.5, seconds: 0.06 };

/** Radians a second: too slow to take a cup over. */
const WOBBLE = 4;

const NONE: readonly Contact<Part>[] = [];

const axis = new Vec3();
const turn = new Quaternion();

/** Moves a yard on: in closed form while the die is clear of everything, and in small steps of a world when not. */
export class Motion {
  /** Those of the latest step. */
  contacts = NONE;

  readonly #yard: Yard;
  readonly #ledger: Ledger;
  readonly #solver: DiceSolver<Solid, Part>;
  readonly #world: World;
  /** What is left of the die's clearance since it was last measured. */
  #room = 0;

  constructor(yard: Yard) {
    const meetings = new Meetings();
    const ofDie = new DieContacts(yard, meetings);
    const find = (): readonly Contact<Part>[] => {
      meetings.found = [];
      if (this.#room <= STRIDE) ofDie.find(RANGE);
      for (const cup of yard.cups) if (!cup.asleep) findFooting(cup, yard.table, CUP_STRIDE, meetings);
      return meetings.found;
    };
    this.#yard = yard;
    const bodies = [yard.die, ...yard.cups];
    this.#ledger = new Ledger(bodies);
    this.#solver = new DiceSolver<Solid, Part>(bodies, { find });
    this.#world = new World({ gravity: new Vec3(0, -FALL, 0), solver: this.#solver });
    this.#world.addBody(yard.die);
  }

  /** Takes one step, of `most` seconds or as much of that as is safe, and returns its length. */
  advance(most: number, inDrink: boolean): number {
    const { die, cups } = this.#yard;
    let cupPace = 0;
    let cupsAsleep = true;
    for (const cup of cups) {
      if (cup.asleep) continue;
      cupsAsleep = false;
      cupPace = Math.max(cupPace, cup.pace);
    }

    const speed = die.velocity.length() + FALL * most + cupPace;
    if (this.#room < speed * most + STRIDE) this.#room = clearance(this.#yard);
    const room = this.#room;
    const clear = room > STRIDE;
    const safe = clear ? room / speed : STRIDE / (speed + die.angularVelocity.length() * REACH);
    // Equal steps, since a sliver at the end would make the solver undo an overlap at great speed.
    const dt = most / Math.ceil(most / Math.min(safe, CUP_STRIDE / cupPace));

    if (inDrink) slow(die, 1 / (1 + dt * (DRAG.perEdge * die.velocity.length() + DRAG.perSecond)));
    if (clear && cupsAsleep) this.#coast(dt);
    else this.#step(dt, clear);
    this.#room = clear && cupsAsleep ? room - speed * dt : 0;
    return dt;
  }

  #coast(dt: number): void {
    const { position, velocity, quaternion } = this.#yard.die;
    position.addScaledVector(dt, velocity, position);
    position.y -= (FALL * dt * dt) / 2;
    velocity.y -= FALL * dt;
    this.#turn(quaternion, dt);
    this.contacts = NONE;
  }

  #turn(from: Quaternion, dt: number): void {
    const { quaternion, angularVelocity } = this.#yard.die;
    const spin = axis.copy(angularVelocity).normalize();
    turn.setFromAxisAngle(axis, spin * dt).mult(from, quaternion);
  }

  #step(dt: number, clear: boolean): void {
    const { die, cups } = this.#yard;
    die.updateCorners();
    // Most cups are never hit, and every body in the world slows its step.
    for (const cup of cups)
      if (!cup.world && (cup.moved || cup.position.distanceTo(die.position) < cup.reach + REACH + RANGE))
        this.#world.addBody(cup);
    this.#ledger.open();
    this.#world.step(dt);
    // The world's own turn is right only for the small angles of steps near something.
    if (clear) this.#turn(die.previousQuaternion, dt);
    this.contacts = this.#solver.contacts;
    this.#ledger.balance(this.contacts);

    if (this.contacts.some((contact) => contact.die === die && contact.pressed)) {
      const { angularVelocity: spin } = die;
      spin.scale(Math.min(1 - ROLLING.die * dt, FASTEST_SPIN / spin.length()), spin);
    }
    for (const cup of cups) if (!cup.asleep) settle(cup, dt);
  }
}

function settle(cup: CupBody, dt: number): void {
  const wobbling = cup.axis.y > UPRIGHT.nearly && cup.angularVelocity.length() < WOBBLE;
  const unspilt = wobbling ? ROLLING.wobbling : ROLLING.leaning;
  cup.angularVelocity.scale(1 - (cup.spilt ? ROLLING.spilt : unspilt) * dt, cup.angularVelocity);
  cup.calm = cup.pace < CALM.pace ? cup.calm + dt : 0;
  // A cup is slow at the top of a rock too, but it cannot stay there.
  const steady = cup.axis.y > UPRIGHT.quite || cup.tipped;
  if (steady && cup.calm > CALM.seconds) cup.sleep();
}
