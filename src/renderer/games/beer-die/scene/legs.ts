import { nth } from '#shared/lists.ts';
import { legIndexAt, type Flight, type Leg, type Touch } from '#shared/physics/toss/flight.ts';
import { CUP, CUP_SPOTS, DIE_EDGE } from '#shared/physics/toss/pitch.ts';
import { POSE } from '#shared/physics/trajectory.ts';
import { MathUtils, Object3D, type Vector3 } from 'three';
import { playBack } from '../../../scene/playback.ts';
import { sight } from './shots.ts';
import { floorUnder, type YardView } from './view.ts';

/** A throw, and the view that it is drawn for. */
export interface ThrowInView {
  view: YardView;
  legs: Leg[];
}

export const DIE_PIXELS = 25;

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

/** A cup's pose, by its base. What a leg that was cut short would have done to it never happens. */
export function cupAt({ view, legs }: ThrowInView, cup: number, time: number): Object3D {
  const body = new Object3D();
  const { x, z } = nth(CUP_SPOTS, cup);
  body.position.set(x, view.pitch.height, z);
  for (const [index, { start, flight }] of legs.entries()) {
    const poses = flight.cups[cup];
    const cut = legs[index + 1]?.start ?? Infinity;
    if (poses && start <= time) follow(body, poses, flight, Math.min(time, cut) - start);
  }
  return body;
}

/** Near a cup, heights are stretched as the cup is, so that the die meets the rim where the rim is drawn. */
function riseWithCups(position: Vector3, { pitch, cupScale }: YardView): void {
  const away = Math.min(...CUP_SPOTS.map(({ x, z }) => Math.hypot(position.x - x, position.z - z)));
  const nearness = 1 - MathUtils.smoothstep(away, CUP.mouth, 4 * CUP.mouth);
  position.y += nearness * (cupScale - 1) * MathUtils.clamp(position.y - pitch.height, 0, CUP.height);
}

/** The enlarged die has no room to roam, so the deeper it is in a cup, the nearer it keeps to the middle. */
function settleInCup(body: Object3D, thrown: ThrowInView, time: number): void {
  const last = touchesBy(thrown.legs, time).findLast(({ what }) => what === 'into-cup' || what === 'out-of-cup');
  if (last?.what !== 'into-cup') return;
  const cup = cupAt(thrown, last.cup, time);
  const { cupScale } = thrown.view;
  const inside = cup.worldToLocal(body.position.clone()).divideScalar(cupScale);
  const depth = 1 - MathUtils.smoothstep(inside.y, CUP.height * 0.6, CUP.height * 1.1);
  const middle = cup.localToWorld(inside.set(0, Math.max(inside.y, CUP.height * 0.45) * cupScale, 0));
  body.position.lerp(middle, depth);
}

/** The die's pose and size as it is drawn: large enough to follow, yet on top of whatever it lies on. */
export function dieAt(thrown: ThrowInView, time: number): Object3D {
  const { view, legs } = thrown;
  const leg = nth(legs, legIndexAt(legs, time));
  const body = new Object3D();
  const { position, quaternion } = body;
  follow(body, leg.flight.die, leg.flight, time - leg.start);
  const floor = floorUnder(position, view.pitch);
  const edge = Math.max(DIE_EDGE, DIE_PIXELS * sight(view.shot, position).pixel);
  const { x, y, z, w } = quaternion;
  // How far a turned cube reaches below its middle, in edges.
  const reach = Math.abs(x * y + z * w) + Math.abs(0.5 - x * x - z * z) + Math.abs(y * z - x * w);
  riseWithCups(position, view);
  position.y = Math.max(position.y, floor + reach * edge);
  settleInCup(body, thrown, time);
  body.scale.setScalar(Math.max(DIE_EDGE, DIE_PIXELS * sight(view.shot, position).pixel));
  return body;
}
