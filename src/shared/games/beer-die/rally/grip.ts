import { nth } from '../../../lists.ts';
import { positionAt } from '../../../physics/toss/poses.ts';
import { bouncesOf } from './facts.ts';
import { HAND_RADIUS, handPlane } from './hands.ts';
import { watched, watchedAfter } from './pace.ts';
import { apart } from './table.ts';
import type { Chance, Rally, Reach } from './types.ts';

/** Watched seconds by which a clean catch may be early or late. */
export const CATCH_WINDOW = 0.13;

/** Up to so many times the error that a catch allows, in place or in time, the hand still gets a touch. */
const FINGERTIPS = 1.5;

/** A chance outlasts the fingertips by a frame, so that a press at its very close is a miss. */
const OPEN_FOR = CATCH_WINDOW * FINGERTIPS + 1 / 60;

export type Grip = 'clean' | 'fingertips' | 'none';

/** The last moment at which a chance can be played. */
export function closeOf(rally: Rally, chance: Chance): number {
  const { start, flight } = nth(rally.legs, rally.legs.length - 1);
  const down = flight.touches.find(({ what, time }) => what !== 'tipped-cup' && start + time > chance.time);
  // Just short of the next touch, so that a rebound never starts inside anything.
  const dead = Math.max(chance.time, start + (down?.time ?? flight.seconds) - flight.interval / 2);
  return Math.min(watchedAfter(rally, chance.time, OPEN_FOR), dead);
}

/** How well a hand that closes then and there meets the die. */
export function gripOf(rally: Rally, chance: Chance, { time, hand }: Reach): Grip {
  const { start, flight } = nth(rally.legs, rally.legs.length - 1);
  const die = positionAt(flight, time - start);
  const bounces = bouncesOf(flight.touches).filter((touch) => start + touch.time <= time);
  if (chance.kind === 'catch' && rally.legs.length === 1) {
    // A throw must land before it is caught, and nobody fishes in a cup.
    if (bounces.length === 0 || bounces.at(-1)?.what === 'into-cup') return 'none';
    // A hand that is on the die has it, even before its chance: that is how it comes to be caught over the table.
    if (Math.hypot(apart(hand, die), die.y - handPlane(rally.pitch)) <= HAND_RADIUS) return 'clean';
  }
  const inPlace = Math.min(apart(hand, die), apart(hand, chance.at)) / HAND_RADIUS;
  const inTime = Math.abs(watched(rally, time) - watched(rally, chance.time)) / CATCH_WINDOW;
  const off = Math.max(inPlace, inTime);
  return off <= 1 ? 'clean' : off <= FINGERTIPS ? 'fingertips' : 'none';
}
