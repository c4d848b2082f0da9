import { MathUtils, Object3D, type Vector3 } from 'three';
import { nth } from '#shared/lists.ts';
import type { Flight, Leg, Touch } from '#shared/physics/toss/flight.ts';
import { CUP, CUP_SPOTS, DIE_EDGE } from '#shared/physics/toss/pitch.ts';
import { POSE } from '#shared/physics/trajectory.ts';
import { playBack } from '../../../scene/playback.ts';
import { sight } from './shots.ts';
import { floorUnder, type View } from './view.ts';

/** A throw being drawn. */
export interface Showing {
  view: View;
  legs: Leg[];
  time: () => number;
}

export const DIE_PIXELS = 25;

/** The first leg stands in for the time before the throw. */
export const legIndexAt = (legs: Leg[], time: number): number =>
  Math.max(
    0,
    legs.findLastIndex(({ start }) => start <= time),
  );

function follow(body: Object3D, poses: Float32Array, { interval }: Flight, seconds: number): void {
  playBack(body, poses, seconds / interval / Math.max(1, poses.length / POSE - 1));
}

/** The touches that have happened, in the throw's own time. Those of a leg that was cut short never do. */
export const touchesBy = (legs: Leg[], time: number): Touch[] =>
  legs.flatMap(({ start, flight }, index) =>
    flight.touches
      .map((touch) => ({ ...touch, time: start + touch.time }))
      .filter((touch) => touch.time <= Math.min(time, legs[index + 1]?.start ?? Infinity)),
  );

/** Poses a cup by its base. What a leg that was cut short would have done to it never happens. */
export function poseCup(body: Object3D, { view, legs }: Showing, cup: number, time: number): void {
  const { x, z } = nth(CUP_SPOTS, cup);
  body.position.set(x, view.pitch.height, z);
  body.quaternion.identity();
  for (const [index, { start, flight }] of legs.entries()) {
    const poses = flight.cups[cup];
    const cut = legs[index + 1]?.start ?? Infinity;
    if (poses && start <= time) follow(body, poses, flight, Math.min(time, cut) - start);
  }
}

/** Near a cup, heights are stretched as the cup is, so that the die meets the rim where the rim is drawn. */
function riseWithCups(position: Vector3, { pitch, cupScale }: View): void {
  const away = Math.min(...CUP_SPOTS.map(({ x, z }) => Math.hypot(position.x - x, position.z - z)));
  const nearness = 1 - MathUtils.smoothstep(away, CUP.mouth, 4 * CUP.mouth);
  position.y += nearness * (cupScale - 1) * MathUtils.clamp(position.y - pitch.height, 0, CUP.height);
}

/** The enlarged die has no room to roam, so the deeper it is in a cup, the nearer it keeps to the middle. */
function settleInCup(body: Object3D, showing: Showing, time: number): void {
  const last = touchesBy(showing.legs, time).findLast(({ what }) => what === 'into-cup' || what === 'out-of-cup');
  if (last?.what !== 'into-cup') return;
  const cup = new Object3D();
  poseCup(cup, showing, last.cup, time);
  const { cupScale } = showing.view;
  const inside = cup.worldToLocal(body.position.clone()).divideScalar(cupScale);
  const depth = 1 - MathUtils.smoothstep(inside.y, CUP.height * 0.6, CUP.height * 1.1);
  const middle = cup.localToWorld(inside.set(0, Math.max(inside.y, CUP.height * 0.45) * cupScale, 0));
  body.position.lerp(middle, depth);
}

/** Poses and sizes the die as it is drawn: large enough to follow, yet on top of whatever it lies on. */
export function poseDie(body: Object3D, showing: Showing, time: number): void {
  const { view, legs } = showing;
  const leg = legs[legIndexAt(legs, time)];
  if (!leg) return;
  const { position, quaternion } = body;
  follow(body, leg.flight.die, leg.flight, time - leg.start);
  const floor = floorUnder(position, view.pitch);
  const edge = Math.max(DIE_EDGE, DIE_PIXELS * sight(view.shot, position).pixel);
  const { x, y, z, w } = quaternion;
  // How far a turned cube reaches below its middle, in edges.
  const reach = Math.abs(x * y + z * w) + Math.abs(0.5 - x * x - z * z) + Math.abs(y * z - x * w);
  riseWithCups(position, view);
  position.y = Math.max(position.y, floor + reach * edge);
  settleInCup(body, showing, time);
  body.scale.setScalar(Math.max(DIE_EDGE, DIE_PIXELS * sight(view.shot, position).pixel));
}

const probe = new Object3D();

export function dieAt(showing: Showing, time: number): Vector3 {
  poseDie(probe, showing, time);
  return probe.position.clone();
}
