import { Vec3 } from 'cannon-es';
import { DieBody, REACH } from '../die-body.ts';
import { CupBody, CUP_PADDING } from './cup-body.ts';
import type { Flight, Launch } from './flight.ts';
import { CUP_SPOTS, type Pitch } from './pitch.ts';
import { orientationAt, positionAt } from './poses.ts';
import { TableTop } from './table-top.ts';
import { inEdges } from './units.ts';

/** A moment in an earlier leg of the same throw. */
export interface LegMoment {
  flight: Flight;
  time: number;
}

/** Everything that takes part in a flight. The grass is at y = 0. */
export interface TossBodies {
  table: TableTop;
  cups: CupBody[];
  die: DieBody;
}

/**
 * What is touched in a contact. `cup` is a cup's rim or outside, and `inside` is its inner wall or bottom. `footing` is
 * the table or the grass under a cup, in a contact that the die has no part in.
 */
export type Obstacle =
  { what: 'footing' } | { what: 'table' | 'ground' } | { what: 'cup'; cup: CupBody } | { what: 'inside'; cup: CupBody };

function pose(cup: CupBody, track: Float32Array, flight: Flight, time: number): void {
  const { x, y, z, w } = orientationAt(flight, time, track);
  cup.quaternion.set(x, y, z, w);
  cup.updateAxis();
  inEdges(positionAt(flight, time, track)).addScaledVector(cup.centreHeight, cup.axis, cup.position);
}

/** Puts a cup where an earlier leg had it, moving as it was. */
function resume(cup: CupBody, { flight, time }: LegMoment): void {
  const track = flight.cups[cup.spot];
  if (!track) return;
  const now = Math.min(time, flight.seconds);
  const onItsSpot = positionAt(flight, 0, track);
  const spot = cup.onAxis(0);
  const stayed = inEdges(positionAt(flight, now, track)).almostEquals(inEdges(onItsSpot));
  if (stayed && spot.almostEquals(inEdges(onItsSpot), 1e-4)) return;

  pose(cup, track, flight, now - flight.interval);
  const before = { position: cup.position.clone(), undo: cup.quaternion.conjugate() };
  pose(cup, track, flight, now);
  cup.position.vsub(before.position).scale(1 / flight.interval, cup.velocity);
  const turn = cup.quaternion.mult(before.undo);
  new Vec3(turn.x, turn.y, turn.z).scale((turn.w < 0 ? -2 : 2) / flight.interval, cup.angularVelocity);
  cup.disturb();
  cup.spilt =
    cup.tipped ||
    flight.touches.some((touch) => touch.what === 'tipped-cup' && touch.cup === cup.spot && touch.time <= now);
}

export function createBodies(
  pitch: Pitch,
  { position, velocity, spin, orientation }: Launch,
  after?: LegMoment,
): TossBodies {
  const cups = CUP_SPOTS.map((_, spot) => new CupBody(pitch, spot));
  if (after) for (const cup of cups) resume(cup, after);

  const die = new DieBody();
  die.position.copy(inEdges(position));
  die.velocity.copy(inEdges(velocity));
  die.angularVelocity.set(spin.x, spin.y, spin.z);
  die.quaternion.set(orientation.x, orientation.y, orientation.z, orientation.w).normalize();
  die.updateCorners();
  return { table: new TableTop(pitch.height), cups, die };
}

/** How far the die can move in any direction, however it turns, without touching anything. */
export function clearance({ table, cups, die: { position } }: TossBodies): number {
  let least = Math.min(position.y, table.distanceTo(position));
  for (const cup of cups) {
    if (position.distanceSquared(cup.position) > (least + cup.reach) ** 2) continue;
    for (const nearest of [cup.nearestOnWall(position).point, cup.nearestOnBottom(position)])
      least = Math.min(least, position.distanceTo(nearest) - CUP_PADDING);
  }
  return least - REACH;
}
