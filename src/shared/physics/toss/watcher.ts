import { Vec3 } from 'cannon-es';
import type { Contact } from '../contact.ts';
import { REACH } from '../die-body.ts';
import { RIM, wallAt, type CupBody } from './cup-body.ts';
import type { Touch } from './flight.ts';
import type { Part } from './meetings.ts';
import { DIE_EDGE } from './pitch.ts';
import { inMetres } from './units.ts';
import type { Yard } from './yard.ts';

/** Contacts with one thing that come within this many seconds of each other are one meeting. */
const SAME_MEETING = { table: 0.12, ground: 0.12, cup: 0.25 };

/** A die is in a cup once its centre is this far below the rim. */
const WELL_IN = 0.5;

const outward = new Vec3();

/** Notes what the die meets, step by step. */
export class Watcher {
  readonly touches: Touch[] = [];
  /** The cup that the die is in. */
  holder: CupBody | undefined;
  inDrink = false;
  /** When the die reached the grass. */
  grounded: number | undefined;

  readonly #yard: Yard;
  readonly #lastMet = new Map<string | CupBody, number>();

  constructor(yard: Yard) {
    this.#yard = yard;
  }

  watch(contacts: readonly Contact<Part>[], time: number): void {
    for (const contact of contacts) if (contact.pressed) this.#meet(contact, time);

    const { die, cups, table } = this.#yard;
    for (const cup of cups) {
      if (cup === this.holder || die.position.distanceSquared(cup.position) < cup.reach ** 2) this.#follow(cup, time);
      if (cup.spilt || cup.asleep || !(cup.tipped || cup.position.y < table.underside)) continue;
      cup.spilt = true;
      this.#note('tipped-cup', cup, cup, time);
    }
  }

  #meet({ material: { surface: part }, arm, impact }: Contact<Part>, time: number): void {
    if (part.what === 'footing') return;
    if (part.what === 'inside') {
      if (!this.holder) this.#enter(part.cup, time);
      return;
    }
    const thing = 'cup' in part ? part.cup : part.what;
    const last = this.#lastMet.get(thing) ?? -Infinity;
    this.#lastMet.set(thing, time);
    if (thing === this.holder || time - last < SAME_MEETING[part.what]) return;

    const meeting = { time, at: inMetres(this.#yard.die.position.vadd(arm)), speed: impact * DIE_EDGE };
    this.touches.push(
      typeof thing === 'string' ? { ...meeting, what: thing } : { ...meeting, what: 'cup', cup: thing.spot },
    );
    if (thing === 'ground') this.grounded ??= time;
  }

  #follow(cup: CupBody, time: number): void {
    const { die } = this.#yard;
    const height = cup.locate(die.position, outward);
    const within = height > 0 && outward.length() < wallAt(height);
    if (!this.holder && within && height < RIM.height - WELL_IN) this.#enter(cup, time);
    if (cup !== this.holder) return;
    this.inDrink = within && !cup.spilt && height < cup.depth + 0.5;
    if (within && height < RIM.height + REACH) return;
    this.holder = undefined;
    // Brushing the rim on the way out is part of coming out.
    this.#lastMet.set(cup, time);
    this.#note('out-of-cup', cup, die, time);
  }

  #enter(cup: CupBody, time: number): void {
    this.holder = cup;
    this.#note('into-cup', cup, this.#yard.die, time);
  }

  #note(
    what: 'into-cup' | 'out-of-cup' | 'tipped-cup',
    cup: CupBody,
    { position, velocity }: { position: Vec3; velocity: Vec3 },
    time: number,
  ): void {
    this.touches.push({ what, cup: cup.spot, time, at: inMetres(position), speed: velocity.length() * DIE_EDGE });
  }
}
