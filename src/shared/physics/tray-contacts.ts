import { Vec3 } from 'cannon-es';
import { nth } from '../lists.ts';
import { Contact, type ContactMaterial } from './contact.ts';
import { ROUNDING } from './die.ts';
import { EDGES, REACH, type DieBody } from './die-body.ts';
import type { Tray } from './roll.ts';

const FLOOR: ContactMaterial = { surface: 'table', friction: 0.5, bounce: 0.4, spring: 0 };
const WALL: ContactMaterial = { surface: 'wall', friction: 0.05, bounce: 0.7, spring: 2 };
const POST: ContactMaterial = { surface: 'post', friction: 0.05, bounce: 0.7, spring: 2 };
const DIE: ContactMaterial = { surface: 'die', friction: 0.05, bounce: 0.6, spring: 2 };

/** Contacts are looked for this far beyond a die's travel in a step, since one hit can knock it into another. */
const MARGIN = 0.06;

const point = new Vec3();
const normal = new Vec3();
const axis = new Vec3();
const offset = new Vec3();

/** Finds where dice meet a tray and each other. Knowing the shapes, it needs no general convex collision. */
export class TrayContacts {
  readonly #tray: Tray;
  readonly #dt: number;
  readonly #pool: Contact[] = [];
  #found: Contact[] = [];

  constructor(tray: Tray, dt: number) {
    this.#tray = tray;
    this.#dt = dt;
  }

  /** The contacts of the coming step. The next call overwrites the returned objects. */
  find(dice: readonly DieBody[]): readonly Contact[] {
    this.#found = [];
    // A die that is hit may move as fast as the one that hits it, even out of its sleep.
    let shove = 0;
    for (const die of dice) {
      for (const other of dice) {
        if (other.index <= die.index) continue;
        const range = this.#travel(die) + this.#travel(other) + MARGIN;
        if (this.#betweenDice(die, other, range)) shove = Math.max(shove, range);
      }
    }
    for (const die of dice) {
      if (die.asleep && shove === 0) continue;
      const range = Math.max(this.#travel(die), shove) + MARGIN;
      for (const post of this.#tray.posts) this.#onPost(die, post, range);
      this.#onWall(die, range);
      this.#onFloor(die, range);
    }
    return this.#found;
  }

  /** The furthest that any point of a die can move in a step. */
  #travel(die: DieBody): number {
    return (die.velocity.length() + die.angularVelocity.length() * REACH) * this.#dt;
  }

  #onFloor(die: DieBody, range: number): void {
    for (const corner of die.corners) {
      const gap = die.position.y + corner.y - ROUNDING;
      if (gap < range) this.#add(FLOOR, die, corner, Vec3.UNIT_Y, gap);
    }
  }

  /** The wall curves round the die, so a corner always meets it first. */
  #onWall(die: DieBody, range: number): void {
    const { radius } = this.#tray;
    const { x, z } = die.position;
    if (Math.sqrt(x * x + z * z) + REACH + range < radius) return;
    for (const corner of die.corners) {
      normal.set(-x - corner.x, 0, -z - corner.z);
      const gap = radius - normal.normalize() - ROUNDING;
      if (gap < range) this.#add(WALL, die, corner, normal, gap);
    }
  }

  /** A post curves away from the die, so it may meet any point of an edge: the nearest, seen from above. */
  #onPost(die: DieBody, post: Tray['posts'][number], range: number): void {
    const x = die.position.x - post.x;
    const z = die.position.z - post.z;
    if (Math.sqrt(x * x + z * z) - REACH - range > post.radius) return;
    for (const edge of EDGES) {
      const from = nth(die.corners, edge.from);
      nth(die.corners, edge.to).vsub(from, axis);
      const share = -((x + from.x) * axis.x + (z + from.z) * axis.z) / (axis.x ** 2 + axis.z ** 2 + Number.EPSILON);
      from.addScaledVector(Math.max(0, Math.min(1, share)), axis, point);
      normal.set(x + point.x, 0, z + point.z);
      const gap = normal.normalize() - post.radius - ROUNDING;
      if (gap < range) this.#add(POST, die, point, normal, gap);
    }
  }

  /** Adds the contacts between two dice, and returns whether they are within `range` of each other. */
  #betweenDice(die: DieBody, other: DieBody, range: number): boolean {
    if (die.position.distanceTo(other.position) > 2 * REACH + range) return false;
    const gap = separation(die, other, normal) - 2 * ROUNDING;
    if (gap >= range) return false;

    // Going back and forth between two convex bodies closes in on their nearest points.
    die.position.lerp(other.position, 0.5, point);
    for (let round = 0; round < 6; round++) {
      other.moveToCore(point);
      die.moveToCore(point);
    }
    this.#onDie(die, other, point.vsub(die.position), normal, gap);

    // A spinning die may land a corner other than its nearest.
    this.#cornersOnDie(die, other, range);
    this.#cornersOnDie(other, die, range);
    return true;
  }

  #cornersOnDie(die: DieBody, other: DieBody, range: number): void {
    for (const corner of die.corners) {
      die.position.vadd(corner, offset);
      if (offset.distanceSquared(other.position) > (REACH + ROUNDING + range) ** 2) continue;
      other.moveToCore(point.copy(offset));
      offset.vsub(point, normal);
      const distance = normal.normalize();
      const gap = distance - 2 * ROUNDING;
      if (distance > 0 && gap < range) this.#onDie(die, other, corner, normal, gap);
    }
  }

  #onDie(die: DieBody, other: DieBody, onCore: Vec3, towardsDie: Vec3, gap: number): void {
    const contact = this.#add(DIE, die, onCore, towardsDie, gap);
    contact.other = other;
    die.position.vsub(other.position, offset);
    offset.vadd(contact.arm, contact.otherArm);
  }

  #add(material: ContactMaterial, die: DieBody, onCore: Vec3, towardsDie: Vec3, gap: number): Contact {
    const contact = (this.#pool[this.#found.length] ??= new Contact(material, die, undefined));
    contact.material = material;
    contact.body = die;
    contact.other = undefined;
    contact.gap = gap;
    contact.normal.copy(towardsDie);
    onCore.addScaledVector(-ROUNDING, towardsDie, contact.arm);
    this.#found.push(contact);
    return contact;
  }
}

/** The widest gap between two cores along any separating axis. Sets `best` to that axis, pointing at `die`. */
function separation(die: DieBody, other: DieBody, best: Vec3): number {
  die.position.vsub(other.position, offset);
  let widest = -Infinity;
  const consider = (direction: Vec3): void => {
    const distance = offset.dot(direction);
    const gap = Math.abs(distance) - die.extent(direction) - other.extent(direction);
    if (gap <= widest) return;
    widest = gap;
    direction.scale(distance < 0 ? -1 : 1, best);
  };
  die.axes.forEach(consider);
  other.axes.forEach(consider);
  for (const edge of die.axes) {
    for (const otherEdge of other.axes) {
      // Parallel edges span no plane.
      if (edge.cross(otherEdge, axis).normalize() > 1e-6) consider(axis);
    }
  }
  return widest;
}
