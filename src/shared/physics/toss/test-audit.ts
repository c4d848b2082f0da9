import { Quaternion, Vec3 } from 'cannon-es';
import { range } from '../../lists.ts';
import { ROUNDING } from '../die.ts';
import type { Flight } from './flight.ts';
import { CUP, CUP_SPOTS, DIE_EDGE, TABLE, type Pitch, type Point } from './pitch.ts';
import { GRAVITY, orientationAt, positionAt, velocityAt } from './poses.ts';

// Test helpers. They judge a flight as a viewer would, from its poses, with none of the simulation's geometry.

const PADDING = ROUNDING * DIE_EDGE;
const GRID = [-1, 0, 1].map((side) => side * (DIE_EDGE / 2 - PADDING));

/** The centres of the spheres that round a die's corners, edges and faces. */
const PROBES = GRID.flatMap((x) => GRID.flatMap((y) => GRID.map((z) => new Vec3(x, y, z))));

const vector = ({ x, y, z }: Point): Vec3 => new Vec3(x, y, z);

function turnAt(flight: Flight, time: number, track?: Float32Array): Quaternion {
  const { x, y, z, w } = orientationAt(flight, time, track);
  return new Quaternion(x, y, z, w);
}

/** Times throughout a flight, `each` to a pose, as a slow-motion replay would show them. */
const timesOf = ({ seconds, interval }: Flight, each: number): number[] =>
  range(Math.round((each * seconds) / interval) + 1).map((step) => (step * interval) / each);

/** Negative inside the table's top or under the grass. */
function distanceToSolid({ x, y, z }: Point, { height }: Pitch): number {
  const a = Math.abs(x) - TABLE.width / 2;
  const b = Math.abs(y - height + TABLE.thickness / 2) - TABLE.thickness / 2;
  const c = Math.abs(z) - TABLE.length / 2;
  const most = Math.max(a, b, c);
  return Math.min(y, most < 0 ? most : Math.sqrt(Math.max(a, 0) ** 2 + Math.max(b, 0) ** 2 + Math.max(c, 0) ** 2));
}

/** How far, in metres, the die is ever shown inside the table or the grass. */
export function deepestDent(flight: Flight, pitch: Pitch): number {
  let least = PADDING;
  for (const time of timesOf(flight, 4)) {
    const at = vector(positionAt(flight, time));
    if (distanceToSolid(at, pitch) > DIE_EDGE) continue;
    const turn = turnAt(flight, time);
    for (const probe of PROBES) least = Math.min(least, distanceToSolid(turn.vmult(probe).vadd(at), pitch));
  }
  return PADDING - least;
}

/** Whether the die's centre ever gets into or out of a cup by any way but its mouth. */
export function passesThroughCup(flight: Flight, { height }: Pitch): boolean {
  const times = timesOf(flight, 1);
  return CUP_SPOTS.some((spot, cup) => {
    const track = flight.cups[cup];
    const seenFromCup = (time: number): Vec3 => {
      const base = track ? positionAt(flight, time, track) : { x: spot.x, y: height, z: spot.z };
      const offset = vector(positionAt(flight, time)).vsub(vector(base));
      return track ? turnAt(flight, time, track).conjugate().vmult(offset) : offset;
    };
    const within = ({ x, y, z }: Vec3): boolean =>
      y > 0 && y < CUP.height && 2 * Math.hypot(x, z) < CUP.base + ((CUP.mouth - CUP.base) * y) / CUP.height;
    let before = seenFromCup(0);
    return times.some((time) => {
      const now = seenFromCup(time);
      const crossed = within(now) !== within(before) && Math.max(now.y, before.y) < CUP.height;
      before = now;
      return crossed;
    });
  });
}

/** The height that the die's speed and spin could lift it to, or undefined if it is not falling freely just then. */
function energyHeightAt(flight: Flight, time: number): number | undefined {
  const { interval } = flight;
  const [before, after] = [velocityAt(flight, time - interval / 2), velocityAt(flight, time + interval / 2)];
  const kick = Math.hypot(after.x - before.x, after.y - before.y + GRAVITY * interval, after.z - before.z);
  if (kick > 0.001) return undefined;
  const speed = vector(before).vadd(vector(after)).length() / 2;
  const turn = turnAt(flight, time + interval).mult(turnAt(flight, time).conjugate());
  const spin = (2 * Math.acos(Math.min(1, Math.abs(turn.w)))) / interval;
  return positionAt(flight, time).y + (speed ** 2 + (DIE_EDGE * spin) ** 2 / 6) / (2 * GRAVITY);
}

/**
 * The most energy that the die gains from any free fall to a later one, as the metres that it would lift it. A moving
 * cup may give back what the die gave it, so from then on the die is held to what it had before it moved one.
 */
export function heightGained(flight: Flight): number {
  let least = Infinity;
  let gained = 0;
  const cupMoved = flight.touches.find((touch) => 'cup' in touch && flight.cups[touch.cup])?.time ?? Infinity;
  for (const time of timesOf(flight, 1).slice(1, -1)) {
    const energyHeight = energyHeightAt(flight, time);
    if (energyHeight === undefined) continue;
    if (time < cupMoved || least === Infinity) least = Math.min(least, energyHeight);
    gained = Math.max(gained, energyHeight - least);
  }
  return gained;
}

/** Seconds at the end in which neither the die nor a cup moves by a millimetre. */
export function motionlessTail(flight: Flight): number {
  const tracks = [flight.die, ...flight.cups.filter((track) => track !== undefined)];
  const moved = (time: number): boolean =>
    tracks.some(
      (track) =>
        vector(positionAt(flight, time, track)).distanceTo(vector(positionAt(flight, flight.seconds, track))) > 0.001,
    );
  return flight.seconds - (timesOf(flight, 1).findLast(moved) ?? 0);
}
