import type { Body } from 'cannon-es';
import type { Contact } from '../contact.ts';
import { REACH } from '../die-body.ts';
import type { Obstacle, TossBodies } from './bodies.ts';
import { RIM, wallRadiusAt, type CupBody } from './cup-body.ts';
import type { Touch } from './flight.ts';
import { DIE_EDGE } from './pitch.ts';
import { inMetres } from './units.ts';

/** Contacts with one thing that come within this many seconds of each other are one touch. */
const SAME_TOUCH = { table: 0.12, ground: 0.12, cup: 0.25 };

/** A die is in a cup once its centre is this far below the rim. */
const WELL_IN = 0.5;

type CupEvent = 'into-cup' | 'out-of-cup' | 'tipped-cup';

/** Turns the contacts of each step into a flight's touches, and tracks whether the die is in a cup. */
export class TouchDetector {
  readonly touches: Touch[] = [];
  /** The cup that the die is in. */
  holdingCup: CupBody | undefined;
  inDrink = false;
  /** When the die reached the grass. */
  groundedAt: number | undefined;

  readonly #bodies: TossBodies;
  readonly #lastTouched = new Map<string | CupBody, number>();

  constructor(bodies: TossBodies) {
    this.#bodies = bodies;
  }

  watch(contacts: readonly Contact<Obstacle>[], time: number): void {
    for (const contact of contacts) if (contact.pressed) this.#noteContact(contact, time);

    const { die, cups, table } = this.#bodies;
    for (const cup of cups) {
      if (cup === this.holdingCup || die.position.distanceSquared(cup.position) < cup.reach ** 2)
        this.#follow(cup, time);
      if (cup.spilt || cup.asleep || !(cup.tipped || cup.position.y < table.underside)) continue;
      cup.spilt = true;
      this.#note('tipped-cup', cup, cup, time);
    }
  }

  #noteContact({ material: { surface: obstacle }, at, impact }: Contact<Obstacle>, time: number): void {
    if (obstacle.what === 'footing') return;
    if (obstacle.what === 'inside') {
      if (!this.holdingCup) this.#enter(obstacle.cup, time);
      return;
    }
    const thing = 'cup' in obstacle ? obstacle.cup : obstacle.what;
    const last = this.#lastTouched.get(thing) ?? -Infinity;
    this.#lastTouched.set(thing, time);
    if (thing === this.holdingCup || time - last < SAME_TOUCH[obstacle.what]) return;

    const touch = { time, at: inMetres(this.#bodies.die.position.vadd(at.arm)), speed: impact * DIE_EDGE };
    this.touches.push(
      typeof thing === 'string' ? { ...touch, what: thing } : { ...touch, what: 'cup', cup: thing.spot },
    );
    if (thing === 'ground') this.groundedAt ??= time;
  }

  #follow(cup: CupBody, time: number): void {
    const { die } = this.#bodies;
    const { height, outward } = cup.locate(die.position);
    const within = height > 0 && outward.length() < wallRadiusAt(height);
    if (!this.holdingCup && within && height < RIM.height - WELL_IN) this.#enter(cup, time);
    if (cup !== this.holdingCup) return;
    this.inDrink = within && !cup.spilt && height < cup.depth + 0.5;
    if (within && height < RIM.height + REACH) return;
    this.holdingCup = undefined;
    // Brushing the rim on the way out is part of coming out.
    this.#lastTouched.set(cup, time);
    this.#note('out-of-cup', cup, die, time);
  }

  #enter(cup: CupBody, time: number): void {
    this.holdingCup = cup;
    this.#note('into-cup', cup, this.#bodies.die, time);
  }

  #note(what: CupEvent, cup: CupBody, { position, velocity }: Body, time: number): void {
    this.touches.push({ what, cup: cup.spot, time, at: inMetres(position), speed: velocity.length() * DIE_EDGE });
  }
}
