import { Vec3 } from 'cannon-es';
import { nth } from '../../lists.ts';
import { ROUNDING } from '../die.ts';
import { EDGES, REACH, type DieBody } from '../die-body.ts';
import { FLARE, FOOT, RIM, CUP_PADDING, wallRadiusAt, type CupBody, type Ring } from './cup-body.ts';
import type { ContactCollector, Obstacle } from './contact-collector.ts';
import { GRASS, PLYWOOD, type Material } from './materials.ts';
import type { TossBodies } from './bodies.ts';

const TABLE: Obstacle = { what: 'table' };
const GROUND: Obstacle = { what: 'ground' };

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
  readonly #bodies: TossBodies;
  readonly #die: DieBody;
  readonly #collector: ContactCollector;
  #range = 0;

  constructor(bodies: TossBodies, collector: ContactCollector) {
    this.#bodies = bodies;
    this.#die = bodies.die;
    this.#collector = collector;
  }

  /** Adds every contact of the die whose gap is less than `range`. */
  find(range: number): void {
    this.#range = range;
    const { position } = this.#die;
    const { table, cups } = this.#bodies;
    const near = REACH + range;
    if (position.y < near) this.#onLevel(GROUND, GRASS, 0);
    if (table.distanceTo(position) < near) {
      if (table.inset(position) > near && position.y > table.underside) this.#onLevel(TABLE, PLYWOOD, table.height);
      else this.#onTableEdge();
    }
    for (const cup of cups)
      if (position.distanceTo(cup.position) < cup.reach + near) this.#onCup(cup, near + CUP_PADDING);
  }

  #onLevel(obstacle: Obstacle, material: Material, height: number): void {
    const die = this.#die;
    for (const each of die.corners) {
      const gap = die.position.y + each.y - ROUNDING - height;
      if (gap < this.#range) this.#collector.addForDie(die, obstacle, material, each, Vec3.UNIT_Y, gap);
    }
  }

  #onTableEdge(): void {
    const { table } = this.#bodies;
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
    const { table } = this.#bodies;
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
    const within = radius < wallRadiusAt(height) && height > FOOT.height;
    const outside: Obstacle = { what: 'cup', cup };
    const inside: Obstacle = { what: 'inside', cup };

    if (Math.abs(height - FOOT.height) < near && radius < FOOT.radius + near) {
      for (const each of corners) {
        position.vadd(each, onDie);
        cup.nearestOnBottom(onDie, onOther);
        this.#between(within ? inside : outside, cup.madeOf, CUP_PADDING);
      }
    }

    cup.nearestOnWall(position, onOther);
    if (onOther.distanceTo(position) > near) return;
    for (const each of corners) {
      position.vadd(each, onDie);
      const level = cup.nearestOnWall(onDie, onOther);
      this.#between(within && level < RIM.height ? inside : outside, cup.madeOf, CUP_PADDING);
    }
    if (Math.abs(height - RIM.height) < near) this.#onRing(cup, RIM, outside);
    if (within) return;
    if (Math.abs(height - FOOT.height) < near) this.#onRing(cup, FOOT, outside);
    this.#edgesOnWall(cup, outside);
  }

  /** From outside, the wall curves away from the die, so it may meet the middle of an edge. */
  #edgesOnWall(cup: CupBody, obstacle: Obstacle): void {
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
      if (level > FOOT.height && level < RIM.height) this.#between(obstacle, cup.madeOf, CUP_PADDING);
    }
  }

  #onRing(cup: CupBody, ring: Ring, obstacle: Obstacle): void {
    cup.locate(this.#die.position, outward);
    outward.normalize();
    cup.axis.cross(outward, sideways);
    cup.onAxis(ring.height, origin);
    this.#search(-REACH, REACH, (length) => {
      origin.addScaledVector(length, sideways, onOther);
      onOther.addScaledVector(Math.sqrt(ring.radius ** 2 - length ** 2), outward, onOther);
    });
    this.#between(obstacle, cup.madeOf, CUP_PADDING);
  }

  /** Leaves `onOther` and `onDie` at the nearest points of a curve and the die's core. `trace` sets `onOther`. */
  #search(from: number, to: number, trace: (length: number) => void): void {
    const distanceAt = (length: number): number => {
      trace(length);
      this.#die.moveToCore(onDie.copy(onOther));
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

  /** A contact between `onDie`, a point of the die's core, and `onOther`, a point that is padded by `padding`. */
  #between(obstacle: Obstacle, material: Material, padding: number): void {
    const die = this.#die;
    onDie.vsub(onOther, normal);
    const distance = normal.normalize();
    const gap = distance - ROUNDING - padding;
    if (gap >= this.#range || distance < 1e-9) return;
    onDie.vsub(die.position, onCore);
    // Something that seems to push the die's centre towards itself is met by another point of the die.
    if (onCore.dot(normal) < 0) this.#collector.addForDie(die, obstacle, material, onCore, normal, gap);
  }
}
