import { Quaternion, Vec3 } from 'cannon-es';
import { FACES, type Face } from '../engine/rules.ts';
import { TRAY } from '../games/bembel/tray.ts';
import { TRAY as PUB_TRAY } from '../games/biscuit/tray.ts';
import { highest, nth, range } from '../lists.ts';
import { between, seeded } from '../random.ts';
import { FACE_NORMALS, ROUNDING } from './die.ts';
import { rollDice } from './roll-dice.ts';
import type { Roll, Tray } from './roll.ts';
import { POSE, type Trajectory } from './trajectory.ts';

// Test helpers. They judge a trajectory as a viewer would, from its poses, with none of the simulation's geometry.

export interface RollSetup {
  name: string;
  tray: Tray;
  count: number;
}

export const ONE_DIE: RollSetup = { name: 'one die among posts', tray: TRAY, count: 1 };
export const TWO_DICE: RollSetup = { name: 'two dice', tray: PUB_TRAY, count: 2 };

/** The nth roll of a match, with its luck drawn as the host draws it. Without `power`, the power is random. */
export function nthRoll({ tray, count }: RollSetup, seed: string, n: number, power?: number): Roll {
  const hand = seeded(seed, 'flick', n);
  const flick = { power: power ?? hand(), heading: between(hand, -Math.PI, Math.PI) };
  return rollDice(tray, count, flick, seeded(seed, 'roll', n, 0));
}

export interface Pose {
  at: Vec3;
  turn: Quaternion;
}

export const posesOf = (track: Float32Array): Pose[] =>
  range(track.length / POSE).map((frame) => {
    const pose = track.subarray(frame * POSE);
    return { at: new Vec3(...pose.subarray(0, 3)), turn: new Quaternion(...pose.subarray(3, POSE)) };
  });

export const lastPose = (track: Float32Array): Pose => nth(posesOf(track.subarray(-POSE)), 0);

/** 1 when the face points straight up. */
export const upness = ({ turn }: Pose, face: Face): number => turn.vmult(new Vec3(...FACE_NORMALS[face])).y;

export function topFace(pose: Pose): Face {
  const onTop = highest(FACES, (face) => upness(pose, face));
  return nth(onTop, 0);
}

const CORE = 0.5 - ROUNDING;
const GRID = [-CORE, 0, CORE];

/** The centres of the spheres that round a die's corners, edges and faces. */
const PROBES = GRID.flatMap((x) => GRID.flatMap((y) => GRID.map((z) => new Vec3(x, y, z))));

function distanceToDie(point: Vec3, { at, turn }: Pose): number {
  const local = turn.conjugate().vmult(point.vsub(at));
  const beyond = local.toArray().map((length) => Math.abs(length) - CORE);
  return Math.hypot(...beyond.map((length) => Math.max(length, 0))) + Math.min(0, Math.max(...beyond)) - ROUNDING;
}

/** How far any die ever sinks into the tray or into another die. */
export function deepestOverlap({ dice }: Trajectory, { radius, posts }: Tray): number {
  const tracks = dice.map(posesOf);
  let least = Infinity;
  for (const track of tracks) {
    for (const [frame, { at, turn }] of track.entries()) {
      const others = tracks.filter((other) => other !== track).map((other) => nth(other, frame));
      for (const point of PROBES.map((probe) => turn.vmult(probe).vadd(at))) {
        least = Math.min(
          least,
          point.y,
          radius - Math.hypot(point.x, point.z),
          ...posts.map((post) => Math.hypot(point.x - post.x, point.z - post.z) - post.radius),
          ...others.map((other) => distanceToDie(point, other)),
        );
      }
    }
  }
  return ROUNDING - least;
}

export const quantile = (values: number[], share: number): number =>
  nth(
    values.toSorted((a, b) => a - b),
    Math.round(share * (values.length - 1)),
  );
