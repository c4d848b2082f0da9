import { sum } from '../../lists.ts';
import { circulates, inHouse, onRing, square } from './board.ts';
import { GLASS, HOUSE, RING, type Can, type Side } from './types.ts';

/** The chance that a can gets from its depot to the house without being struck. */
const WHOLE_WAY = 0.5;

/** Waiting at the door for a roll that fits is about as risky as walking this many squares. */
const WAIT_AT_DOOR = 6;

/** The chance of a strike by a can one roll behind, two rolls behind, or about to enter. Own cans must strike too. */
const THREAT = {
  own: { near: 0.12, far: 0.03, entering: 0.15 },
  rival: { near: 0.16, far: 0.04, entering: 0.25 },
};

/** In millilitres: for each free house square behind a parked can, and for each can that has to queue. */
const COST = { shutOff: 25, queueing: 10 };

/** The chance that a can on the ring escapes the cans that are after it now. */
function escapes(sides: Side[], owner: Side, at: number): number {
  let chance = 1;
  for (const side of sides) {
    const threat = side === owner ? THREAT.own : THREAT.rival;
    const steps = (square(owner.colour, at) - square(side.colour, 0) + RING) % RING;
    if (steps === 0 && side.cans.some((can) => can.at === 'depot')) chance *= 1 - threat.entering;
    for (const can of side.cans) {
      const distance = onRing(can.at) ? steps - can.at : 0;
      if (distance > 0 && distance <= 12) chance *= 1 - (distance <= 6 ? threat.near : threat.far);
    }
  }
  return chance;
}

function worth(sides: Side[], owner: Side, { at, ml }: Can): number {
  if (at === 'gone' || inHouse(at)) return ml;
  const arrives = onRing(at) ? WHOLE_WAY ** (1 - at / (RING + WAIT_AT_DOOR)) * escapes(sides, owner, at) : WHOLE_WAY;
  return arrives * ml + (1 - arrives) * WHOLE_WAY * (ml - GLASS);
}

/** BE-6: no can passes another in the house, so one parked near the door keeps the rest out on the ring. */
function blockage(sides: Side[], { colour, cans }: Side): number {
  const waiting = cans.filter(circulates).length;
  if (waiting === 0) return 0;
  const taken = sides
    .flatMap((side) => (side.colour === colour ? side.cans : []))
    .flatMap(({ at }) => (typeof at === 'number' && inHouse(at) ? [at - RING] : []));
  const open = Math.min(HOUSE, ...taken);
  return COST.shutOff * (HOUSE - taken.length - open) + (COST.queueing * waiting) / (open + 1);
}

/** A rough guess at the millilitres that a side will have saved by the end. */
export const prospects = (sides: Side[], side: Side): number =>
  sum(side.cans.map((can) => worth(sides, side, can))) - blockage(sides, side);
