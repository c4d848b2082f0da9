import { Object3D } from 'three';
import { expect, test } from 'vitest';
import { playBack } from './playback.ts';

const poses = Float32Array.of(0, 4, 0, 0, 0, 0, 1, 2, 0.5, 6, Math.SQRT1_2, 0, 0, Math.SQRT1_2);

test('a die moves and turns smoothly between two poses', () => {
  const die = new Object3D();
  playBack(die, poses, 0.5);
  expect(die.position.toArray()).toEqual([1, 2.25, 3]);
  expect(die.rotation.x).toBeCloseTo(Math.PI / 4);
});

test.each([1, 1.2])('at progress %d a die lies exactly in its last pose', (progress) => {
  const die = new Object3D();
  playBack(die, poses, progress);
  expect(Float32Array.of(...die.position.toArray(), ...die.quaternion.toArray())).toEqual(poses.slice(7));
});
