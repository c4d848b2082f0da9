import type { Flight, Touch } from '#shared/physics/toss/flight.ts';
import { CUP, CUP_SPOTS, DIE_EDGE, type Pitch, type Point } from '#shared/physics/toss/pitch.ts';
import { Box3, BoxGeometry, Mesh, type Object3D } from 'three';
import { expect, test } from 'vitest';
import { cupAt, dieAt, touchesBy } from './legs.ts';
import { sight, type ShotName } from './shots.ts';
import { viewOf } from './view.ts';

const pitch: Pitch = { height: 1, cups: 'plastic', levels: [1, 1, 1, 1] };
const SHOTS: ShotName[] = ['toss', 'catch'];

const lying = ({ x, y, z }: Point, touches: Touch[] = [], tilt = 0): Flight => ({
  interval: 1,
  seconds: 0,
  die: Float32Array.of(x, y, z, Math.sin(tilt / 2), 0, 0, Math.cos(tilt / 2)),
  cups: [],
  touches,
  end: { on: 'ground' },
});

const drawn = (flight: Flight, shot: ShotName): Object3D =>
  dieAt({ view: viewOf(pitch, shot), legs: [{ start: 0, flight }] }, 0).add(new Mesh(new BoxGeometry()));

test.each(SHOTS)('in the %s shot the die is 24 pixels wide or more, and stands on the table', (shot) => {
  const die = drawn(lying({ x: 0, y: pitch.height + DIE_EDGE, z: -1 }, [], 0.6), shot);
  expect(die.scale.x / sight(viewOf(pitch, shot).shot, die.position).pixel).toBeGreaterThanOrEqual(24);
  expect(new Box3().setFromObject(die).min.y).toBeCloseTo(pitch.height);
});

test.each(SHOTS)('in the %s shot a sunk die is in the middle of its cup, below the rim', (shot) => {
  const at = { x: CUP_SPOTS[3].x + 0.02, y: pitch.height + DIE_EDGE, z: CUP_SPOTS[3].z };
  const die = drawn(lying(at, [{ what: 'into-cup', cup: 3, time: 0, at, speed: 1 }]), shot);
  expect(die.position.x).toBeCloseTo(CUP_SPOTS[3].x);
  expect(new Box3().setFromObject(die).max.y).toBeLessThan(pitch.height + CUP.height * viewOf(pitch, shot).cupScale);
});

test('a touch that a catch prevented never happens', () => {
  const at = { x: 0, y: 0, z: 0 };
  const bounces = (...times: number[]): Flight =>
    lying(
      at,
      times.map((time) => ({ what: 'table', time, at, speed: 1 })),
    );
  const legs = [
    { start: 0, flight: bounces(1, 3) },
    { start: 2, flight: bounces(0.5, 9) },
  ];
  expect(touchesBy(legs, 5).map(({ time }) => time)).toEqual([1, 2.5]);
});

test('a cup that was brushed before a catch is not moved by the hit that the catch prevented', () => {
  const { x, z } = CUP_SPOTS[0];
  const at = { x, y: pitch.height, z };
  const standing = (shift: number) => [x + shift, pitch.height, z, 0, 0, 0, 1];
  const brushed: Flight = {
    ...lying(at, [{ what: 'cup', cup: 0, time: 0.5, at, speed: 0.1 }]),
    cups: [Float32Array.from([0, 0, 0.3].flatMap(standing))],
  };
  const legs = [
    { start: 0, flight: brushed },
    { start: 1, flight: lying(at) },
  ];
  const cup = cupAt({ view: viewOf(pitch, 'toss'), legs }, 0, 5);
  expect(cup.position.x).toBeCloseTo(x);
});
