import { Quaternion } from 'cannon-es';
import type { Contact } from '../contact.ts';
import { REACH } from '../die-body.ts';
import { ContactWorld } from '../world.ts';
import { clearance, type Obstacle, type TossBodies } from './bodies.ts';
import type { CupBody } from './cup-body.ts';
import { cupContacts } from './cup-contacts.ts';
import { dieContacts } from './die-contacts.ts';
import { slow, withoutGainingEnergy } from './energy-limiter.ts';
import { GRAVITY_IN_EDGES } from './units.ts';

/** The furthest that a die moves in a step near something. It is less than its rounding, so its core stays clear. */
const MAX_TRAVEL = 0.06;

/** Contacts are looked for this far off, since one can knock the die into the next. */
const RANGE = 2 * MAX_TRAVEL;

/** The furthest that a cup moves in a step when the die is not near. */
const MAX_CUP_TRAVEL = 0.4;

/** The share of its speed that the drink takes from a die in each edge that it goes, and in each second. */
const DRAG = { perEdge: 0.3, perSecond: 8 };

/** The share of its spin that a body loses in a second of rolling. Without it a die would spin on like a top. */
const ROLLING = { die: 7, leaning: 2, wobbling: 25, spilt: 14 };

/** The most spin, in radians a second. Two poses of a faster die would not tell which way it turned between them. */
const FASTEST_SPIN = 400;

/** The cosines of the leans within which a cup only wobbles, and within which it stands. */
const UPRIGHT = { nearly: 0.97, quite: 0.9999 };

/** A cup whose every point has been slower than this for this long goes back to sleep. */
const CALM = { speed: 1.5, seconds: 0.06 };

/** In radians a second. A nearly upright cup that turns slower than this only wobbles, and will not tip over. */
const WOBBLE = 4;

/** Advances a toss: in closed form while the die is clear and the cups are still, else in small cannon-es steps. */
export class Stepper {
  /** The contacts of the latest step. */
  contacts: readonly Contact<Obstacle>[] = [];

  readonly #bodies: TossBodies;
  readonly #world: ContactWorld<Obstacle>;
  /** What is left of the die's clearance since it was last measured. */
  #room = 0;

  constructor(bodies: TossBodies) {
    this.#bodies = bodies;
    this.#world = new ContactWorld(GRAVITY_IN_EDGES, [bodies.die, ...bodies.cups], () => this.#findContacts());
  }

  /** Takes one step, of `most` seconds or as much of that as is safe, and returns its length. */
  advance(most: number, inDrink: boolean): number {
    const { die, cups } = this.#bodies;
    const awake = cups.filter((cup) => !cup.asleep);
    const cupSpeed = Math.max(0, ...awake.map((cup) => cup.speed));

    const speed = die.velocity.length() + GRAVITY_IN_EDGES * most + cupSpeed;
    if (this.#room < speed * most + MAX_TRAVEL) this.#room = clearance(this.#bodies);
    const room = this.#room;
    const clear = room > MAX_TRAVEL;
    const safe = clear ? room / speed : MAX_TRAVEL / (speed + die.angularVelocity.length() * REACH);
    // Equal steps, since a sliver at the end would make the solver undo an overlap at great speed.
    const dt = most / Math.ceil(most / Math.min(safe, MAX_CUP_TRAVEL / cupSpeed));

    if (inDrink) slow(die, 1 / (1 + dt * (DRAG.perEdge * die.velocity.length() + DRAG.perSecond)));
    const coasting = clear && awake.length === 0;
    if (coasting) this.#coast(dt);
    else this.#step(dt, clear);
    this.#room = coasting ? room - speed * dt : 0;
    return dt;
  }

  *#findContacts(): Generator<Contact<Obstacle>> {
    const { cups, table } = this.#bodies;
    if (this.#room <= MAX_TRAVEL) yield* dieContacts(this.#bodies, RANGE);
    for (const cup of cups) if (!cup.asleep) yield* cupContacts(cup, table, MAX_CUP_TRAVEL);
  }

  #coast(dt: number): void {
    const { position, velocity, quaternion } = this.#bodies.die;
    position.addScaledVector(dt, velocity, position);
    position.y -= (GRAVITY_IN_EDGES * dt * dt) / 2;
    velocity.y -= GRAVITY_IN_EDGES * dt;
    this.#turn(quaternion, dt);
    this.contacts = [];
  }

  #turn(from: Quaternion, dt: number): void {
    const { quaternion, angularVelocity } = this.#bodies.die;
    const axis = angularVelocity.clone();
    const spin = axis.normalize();
    new Quaternion().setFromAxisAngle(axis, spin * dt).mult(from, quaternion);
  }

  #step(dt: number, clear: boolean): void {
    const { die, cups } = this.#bodies;
    die.updateCorners();
    withoutGainingEnergy(this.#bodies, () => {
      this.#world.step(dt);
      return this.#world.touching;
    });
    // cannon-es's rotation is accurate only for small angles, and a die that is clear takes long steps.
    if (clear) this.#turn(die.previousQuaternion, dt);
    this.contacts = this.#world.touching;

    if (this.contacts.some((contact) => contact.at.body === die && contact.pressed)) {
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
  cup.calmSeconds = cup.speed < CALM.speed ? cup.calmSeconds + dt : 0;
  // A cup is slow at the top of a rock too, but it cannot stay there.
  const steady = cup.axis.y > UPRIGHT.quite || cup.tipped;
  if (steady && cup.calmSeconds > CALM.seconds) cup.sleep();
}
