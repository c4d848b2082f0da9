import { Vec3 } from 'cannon-es';
import { expect, test } from 'vitest';
import { FACES } from '../engine/rules.ts';
import { FACE_NORMALS } from './die.ts';
import { DieBody } from './die-body.ts';
import type { Tray } from './roll.ts';
import { duration } from './trajectory.ts';
import { tumble } from './tumble.ts';

const TRAY: Tray = { radius: 7, posts: [] };

/** Too narrow for a die to slide off another. */
const TUBE: Tray = { radius: 0.9, posts: [] };

/** A die at rest, with one of its own directions turned to point up. */
function placed(at: Vec3, up: Vec3): DieBody {
  const die = new DieBody();
  die.position.copy(at);
  die.quaternion.setFromVectors(up.unit(), Vec3.UNIT_Y);
  die.updateCorners();
  return die;
}

test.each(FACES)('a die dropped with its %i up reads so', (face) => {
  expect(tumble(TRAY, [placed(new Vec3(0, 0.7, 0), new Vec3(...FACE_NORMALS[face]))]).faces).toEqual([face]);
});

test('a die that lies on the other has no value', () => {
  const stack = [0.5, 1.5].map((y) => placed(new Vec3(0, y, 0), Vec3.UNIT_Y));
  const { faces, trajectory } = tumble(TUBE, stack);
  expect(faces).toBeUndefined();
  expect(duration(trajectory)).toBeLessThan(3);
});

test('a die that stays aslant has no value', () => {
  const die = placed(new Vec3(0, 0.66, 0), new Vec3(-1, 1.5, 0));
  die.angularFactor.setZero();
  const { faces, trajectory } = tumble(TRAY, [die]);
  expect(faces).toBeUndefined();
  expect(duration(trajectory)).toBeLessThan(3);
});

test('a die that leans on the wall is nudged flat', () => {
  expect(tumble(TRAY, [placed(new Vec3(6.33, 0.66, 0), new Vec3(-1, 1.5, 0))]).faces).toHaveLength(1);
});

test('a die that will not settle is given up within 3 s', () => {
  const { faces, trajectory } = tumble(TRAY, [placed(new Vec3(0, 300, 0), Vec3.UNIT_Y)]);
  expect(faces).toBeUndefined();
  expect(duration(trajectory)).toBeLessThan(3);
});

test('a die that has settled moves again when it is hit', () => {
  const target = placed(new Vec3(0, 0.5, 0), Vec3.UNIT_Y);
  const thrown = placed(new Vec3(-3, 0.8, 0), Vec3.UNIT_Y);
  thrown.velocity.x = 25;
  expect(tumble(TRAY, [target, thrown]).faces).toHaveLength(2);
  expect(target.position.x).toBeGreaterThan(0.5);
});
