import { Vec3 } from 'cannon-es';
import { nth } from '../../lists.ts';
import { ROUNDING } from '../die.ts';
import { EDGES, REACH, type DieBody } from '../die-body.ts';
import { FLARE, FOOT, RIM, SKIN, wallAt, type CupBody, type Ring } from './cup-body.ts';
import type { Meetings, Part } from './meetings.ts';
import { GRASS, PLYWOOD, type Stuff } from './stuff.ts';
import type { Yard } from './yard.ts';

const TABLE: Part = { what: 'table' };
const GROUND: Part = { what: 'ground' };

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Enough to place a contact along an edge or a rim to a fifth of a millimetre. */
const SEARCH_ROUNDS = 11;

const onDie = new Vec3();
const onOther = new Vec3();
const onCore = new Vec3();
const normal = new Vec3();
const outward = new Vec3();
const sideways = new Vec3();
const along = new Vec3();
const origin = new Vec3();
const corner = new Vec3();

/** Finds where the die meets the grass, the table and the cups. Knowing the shapes, it needs no general collision. */
export class DieContacts {
  readonly #yard: Yard;
  readonly #die: DieBody;
  readonly #meetings: Meetings;
  #range = 0;

  constructor(yard: Yard, meetings: Meetings) {
    this.#yard = yard;
    this.#die = yard.die;
    this.#meetings = meetings;
  }

  /** Adds all that are nearer than `range`. */
  find(range: number): void {
    this.#range = range;
    const { position } = this.#die;
    const { table, cups } = this.#yard;
    const near = REACH + range;
    if (position.y < near) this.#onLevel(GROUND, GRASS, 0);
    if (table.distanceTo(position) < near) {
      if (table.inset(position) > near && position.y > table.underside) this.#onLevel(TABLE, PLYWOOD, table.height);
      else this.#onTableEdge();
    }
    for (const cup of cups) if (position.distanceTo(cup.position) < cup.reach + near) this.#onCup(cup, near + SKIN);
  }

  #onLevel(part: Part, stuff: Stuff, height: number): void {
    const die = this.#die;
    for (const each of die.corners) {
      const gap = die.position.y + each.y - ROUNDING - height;
      if (gap < this.#range) this.#meetings.ofDie(die, part, stuff, each, Vec3.UNIT_Y, gap);
    }
  }

  #onTableEdge(): void {
    const { table } = this.#yard;
    const { position, corners } = this.#die;
    for (const each of corners) {
      position.vadd(each, onDie);
      table.nearest(onDie, onOther);
      this.#between(TABLE, PLYWOOD, 0);
    }
    table.corner(position, corner);
    for (const y of [table.height, table.underside]) {
      this.#onTableLine(origin.set(corner.x, y, position.z), Vec3.UNIT_Z);
      this.#onTableLine(origin.set(position.x, y, corner.z), Vec3.UNIT_X);
    }
    this.#onTableLine(origin.set(corner.x, position.y, corner.z), Vec3.UNIT_Y);
  }

  #onTableLine(middle: Vec3, direction: Vec3): void {
    if (middle.distanceTo(this.#die.position) > REACH + this.#range) return;
    const { table } = this.#yard;
    table.nearest(middle, middle);
    const before = table.nearest(middle.addScaledVector(-REACH, direction, onOther), onOther).distanceTo(middle);
    const beyond = table.nearest(middle.addScaledVector(REACH, direction, onOther), onOther).distanceTo(middle);
    this.#search(-before, beyond, (length) => middle.addScaledVector(length, direction, onOther));
    this.#between(TABLE, PLYWOOD, 0);
  }

  #onCup(cup: CupBody, near: number): void {
    const { position, corners } = this.#die;
    const height = cup.locate(position, outward);
    const radius = outward.length();
    const within = radius < wallAt(height) && height > FOOT.height;
    const outside: Part = { what: 'cup', cup };
    const inside: Part = { what: 'inside', cup };

    if (Math.abs(height - FOOT.height) < near && radius < FOOT.radius + near) {
      for (const each of corners) {
        position.vadd(each, onDie);
        cup.nearestOnBottom(onDie, onOther);
        this.#between(within ? inside : outside, cup.stuff, SKIN);
      }
    }

    cup.nearestOnWall(position, onOther);
    if (onOther.distanceTo(position) > near) return;
    for (const each of corners) {
      position.vadd(each, onDie);
      const level = cup.nearestOnWall(onDie, onOther);
      this.#between(within && level < RIM.height ? inside : outside, cup.stuff, SKIN);
    }
    if (Math.abs(height - RIM.height) < near) this.#onRing(cup, RIM, outside);
    if (within) return;
    if (Math.abs(height - FOOT.height) < near) this.#onRing(cup, FOOT, outside);
    this.#edgesOnWall(cup, outside);
  }

  /** From outside, the wall curves away from the die, so it may meet the middle of an edge. */
  #edgesOnWall(cup: CupBody, part: Part): void {
    const { position, corners } = this.#die;
    for (const edge of EDGES) {
      position.vadd(nth(corners, edge.from), origin);
      nth(corners, edge.to).vsub(nth(corners, edge.from), along);
      cup.locate(origin, outward);
      const rise = along.dot(cup.axis);
      const run = along.addScaledVector(-rise, cup.axis, sideways).normalize();
      const lean = (FLARE * rise) / run;
      if (!(Math.abs(lean) < 1)) continue;
      // The edge's nearest point to the axis, moved towards where the wall is wider.
      const past = outward.dot(sideways);
      const miss = Math.sqrt(Math.max(0, outward.lengthSquared() - past * past));
      const share = ((miss * lean) / Math.sqrt(1 - lean * lean) - past) / run;
      if (share <= 0 || share >= 1) continue;
      const level = cup.nearestOnWall(origin.addScaledVector(share, along, onDie), onOther);
      if (level > FOOT.height && level < RIM.height) this.#between(part, cup.stuff, SKIN);
    }
  }

  #onRing(cup: CupBody, ring: Ring, part: Part): void {
    cup.locate(this.#die.position, outward);
    outward.normalize();
    cup.axis.cross(outward, sideways);
    cup.onAxis(ring.height, origin);
    this.#search(-REACH, REACH, (length) => {
      origin.addScaledVector(length, sideways, onOther);
      onOther.addScaledVector(Math.sqrt(ring.radius ** 2 - length ** 2), outward, onOther);
    });
    this.#between(part, cup.stuff, SKIN);
  }

  /** Leaves `onOther` and `onDie` at the nearest points of a curve and the die's core. `trace` sets `onOther`. */
  #search(from: number, to: number, trace: (length: number) => void): void {
    const distanceAt = (length: number): number => {
      trace(length);
      this.#die.pullIn(onDie.copy(onOther));
      return onDie.distanceSquared(onOther);
    };
    // A golden-section search, whose bracket runs from `far` through `best` to `close`, in either direction.
    let far = from;
    let close = to;
    let best = far + GOLDEN * (close - far);
    let least = distanceAt(best);
    for (let round = 0; round < SEARCH_ROUNDS; round++) {
      const next = far + close - best;
      const distance = distanceAt(next);
      if (distance < least) {
        close = best;
        best = next;
        least = distance;
      } else {
        far = close;
        close = next;
      }
    }
    distanceAt(best);
  }

  /** A contact between `onDie`, a point of the die's core, and `onOther`, a point that is padded by `skin`. */
  #between(part: Part, stuff: Stuff, skin: number): void {
    const die = this.#die;
    onDie.vsub(onOther, normal);
    const distance = normal.normalize();
    const gap = distance - ROUNDING - skin;
    if (gap >= this.#range || distance < 1e-9) return;
    onDie.vsub(die.position, onCore);
    // Something that seems to push the die's centre towards itself is met by another point of the die.
    if (onCore.dot(normal) < 0) this.#meetings.ofDie(die, part, stuff, onCore, normal, gap);
  }
}
