import { range } from '../../lists.ts';
import { between, pick, seeded, type Random } from '../../random.ts';
import type { Launch } from './flight.ts';
import { CUP, CUP_SPOTS, TABLE, TABLE_HEIGHTS, type Pitch, type Point } from './pitch.ts';
import { GRAVITY } from './poses.ts';

// For the tests: tosses with perfect aim, at the places where a simulation goes wrong.

export const pitchOf = (cups: Pitch['cups'], level: number, height = TABLE_HEIGHTS.standing): Pitch => ({
  height,
  cups,
  levels: CUP_SPOTS.map(() => level),
});

/** A launch with a random spin and a random side up. */
export function launchOf(position: Point, velocity: Point, random: Random): Launch {
  const any = (most: number): Point => ({
    x: between(random, -most, most),
    y: between(random, -most, most),
    z: between(random, -most, most),
  });
  const { x, y, z } = any(1);
  const w = between(random, -1, 1);
  const length = Math.hypot(x, y, z, w);
  return {
    position,
    velocity,
    spin: any(25),
    orientation: { x: x / length, y: y / length, z: z / length, w: w / length },
  };
}

const handAt = ({ height }: Pitch, random: Random): Point => ({
  x: between(random, -0.5, 0.5),
  y: height + 0.3,
  z: TABLE.length / 2 + 0.3,
});

function arriving(from: Point, to: Point, seconds: number, random: Random): Launch {
  const y = (to.y - from.y) / seconds + (GRAVITY * seconds) / 2;
  return launchOf(from, { x: (to.x - from.x) / seconds, y, z: (to.z - from.z) / seconds }, random);
}

/** A toss that peaks `rise` above the table on its way to a target. */
export function lob(pitch: Pitch, target: Point, rise: number, random: Random): Launch {
  const hand = handAt(pitch, random);
  const fallTo = ({ y }: Point): number => Math.sqrt((2 * (pitch.height + rise - y)) / GRAVITY);
  return arriving(hand, target, fallTo(hand) + fallTo(target), random);
}

export function blitz(pitch: Pitch, target: Point, speed: number, random: Random): Launch {
  const hand = { ...handAt(pitch, random), y: pitch.height + between(random, 0.05, 0.9) };
  return arriving(hand, target, Math.hypot(target.x - hand.x, target.y - hand.y, target.z - hand.z) / speed, random);
}

/** A point at a distance from a cup's axis, in any direction, and at a height above its base. */
export function byCup(
  pitch: Pitch,
  spot: { x: number; z: number },
  radius: number,
  height: number,
  random: Random,
): Point {
  const angle = between(random, 0, 2 * Math.PI);
  return { x: spot.x + radius * Math.cos(angle), y: pitch.height + height, z: spot.z + radius * Math.sin(angle) };
}

const nearly = (random: Random, length: number): number => length + between(random, -0.012, 0.012);

const TARGETS: ((pitch: Pitch, random: Random) => Point)[] = [
  ({ height }, random) => ({ x: between(random, -0.8, 0.8), y: height, z: between(random, -1.5, 0.5) }),
  ({ height }, random) => ({ x: between(random, -0.6, 0.6), y: height, z: nearly(random, -TABLE.length / 2) }),
  ({ height }, random) => ({ x: nearly(random, TABLE.width / 2), y: height, z: between(random, -1.25, 1) }),
  (pitch, random) => byCup(pitch, pick(random, CUP_SPOTS), nearly(random, CUP.mouth / 2), CUP.height, random),
  (pitch, random) => byCup(pitch, pick(random, CUP_SPOTS), 0.03, between(random, 0, CUP.height), random),
];

export interface Toss {
  pitch: Pitch;
  launch: Launch;
}

/** Lobs of up to 6 m and blitzes of up to 14 m/s: a fifth each at the table, its end, its side, a rim and a wall. */
export const awkwardTosses = (seed: string, count: number): Toss[] =>
  range(count).map((n) => {
    const random = seeded(seed, n);
    const pitch: Pitch = {
      height: pick(random, Object.values(TABLE_HEIGHTS)),
      cups: pick(random, ['glass', 'plastic'] as const),
      levels: CUP_SPOTS.map(() => pick(random, [0, 0.2, 0.4, 0.6, 1])),
    };
    const target = pick(random, TARGETS)(pitch, random);
    const launch =
      random() < 0.3
        ? blitz(pitch, target, Math.min(14, between(random, 6, 16)), random)
        : lob(pitch, target, between(random, 0.5, 6), random);
    return { pitch, launch };
  });
