import { describe, expect, test, vi } from 'vitest';
import { FACES } from '../engine/rules.ts';
import { nth, range, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import {
  deepestOverlap,
  lastPose,
  nthRoll,
  ONE_DIE,
  posesOf,
  topFace,
  TWO_DICE,
  upness,
  type Pose,
} from './test-rolls.ts';
import { rollDice } from './roll-dice.ts';
import type { Flick, Tray } from './roll.ts';
import { duration } from './trajectory.ts';
import { tumble } from './tumble.ts';

vi.mock('./tumble.ts', { spy: true });

describe.each([ONE_DIE, TWO_DICE])('$name', (setup) => {
  const rolls = [0, 1, undefined].flatMap((power) => range(80).map((n) => nthRoll(setup, `quick ${power}`, n, power)));
  const tries = rolls.flatMap((roll) => roll.tries);

  test('the face ruled on is on top of a die that lies flat, for each of the six', () => {
    for (const roll of rolls) {
      const poses = nth(roll.tries, roll.tries.length - 1).dice.map(lastPose);
      expect(roll.faces).toHaveLength(setup.count);
      expect(poses.map(topFace)).toEqual(roll.faces);
      for (const pose of poses) {
        expect(upness(pose, topFace(pose))).toBeCloseTo(1, 5);
        expect(pose.at.y).toBeCloseTo(0.5, 5);
      }
    }
    expect(new Set(rolls.flatMap(({ faces }) => faces))).toEqual(new Set(FACES));
  });

  test('a roll is long enough to enjoy, and short enough to wait for', () => {
    const seconds = rolls.map((roll) => sum(roll.tries.map(duration))).toSorted((a, b) => a - b);
    expect(nth(seconds, seconds.length / 2)).toBeGreaterThan(1);
    expect(nth(seconds, seconds.length / 2)).toBeLessThan(1.4);
    expect(nth(seconds, seconds.length * 0.95)).toBeLessThan(3);
    expect(Math.max(...seconds)).toBeLessThan(6);
  });

  test('a trajectory ends when the dice stop', () => {
    for (const { dice } of tries) {
      const moves = dice
        .map(posesOf)
        .map((poses) => nth(poses, poses.length - 10).at.distanceTo(nth(poses, poses.length - 1).at));
      expect(Math.max(...moves)).toBeGreaterThan(0.001);
    }
  });

  test('dice stay in the tray, and sink visibly into nothing', () => {
    expect(Math.max(...tries.map((each) => deepestOverlap(each, setup.tray)))).toBeLessThan(0.1);
  });

  test('each surface knocks, in order and without buzzing', () => {
    for (const { knocks } of tries) {
      const times = knocks.map(({ time }) => time);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(knocks.length).toBeGreaterThan(1);
      expect(knocks.length).toBeLessThan(16 * setup.count);
      expect(knocks.every(({ force }) => force > 0 && force <= 1)).toBe(true);
    }
    const heard = new Set(tries.flatMap(({ knocks }) => knocks.map(({ surface }) => surface)));
    expect(heard).toEqual(new Set(['table', 'wall', setup === ONE_DIE ? 'post' : 'die']));
  });

  test('a roll does not depend on those before it', () => {
    const forwards = range(20).map((n) => nthRoll(setup, 'order', n));
    nthRoll(setup === ONE_DIE ? TWO_DICE : ONE_DIE, 'between', 0);
    const backwards = range(20).map((n) => nthRoll(setup, 'order', 19 - n));
    expect(backwards.toReversed()).toEqual(forwards);
  });
});

describe('a flick', () => {
  const flight = (flick: Flick, seed: number): Pose[] =>
    posesOf(nth(nth(rollDice(TWO_DICE.tray, 1, flick, seeded(seed)).tries, 0).dice, 0));

  test.each([
    { heading: 0, x: 0, z: -1 },
    { heading: Math.PI / 2, x: 1, z: 0 },
    { heading: -Math.PI, x: 0, z: 1 },
  ])('heading $heading sends the die that way, from the opposite edge', ({ heading, x, z }) => {
    const poses = flight({ power: 0.5, heading }, 1);
    const { at } = nth(poses, 0);
    const way = nth(poses, 3).at.vsub(at).unit();
    expect(at.x * x + at.z * z).toBeLessThan(-5);
    expect(way.x * x + way.z * z).toBeGreaterThan(0.95);
  });

  test('with more power carries the die further', () => {
    const travel = (poses: Pose[]): number =>
      sum(poses.slice(1).map(({ at }, frame) => at.distanceTo(nth(poses, frame).at)));
    const total = (power: number): number => sum(range(30).map((seed) => travel(flight({ power, heading: 0 }, seed))));
    expect(total(1)).toBeGreaterThan(1.5 * total(0));
  });
});

test('a cocked try is kept for showing, and the die is thrown again', () => {
  const cocked = { interval: 1, dice: [], knocks: [] };
  vi.mocked(tumble).mockReturnValueOnce({ trajectory: cocked, faces: undefined });
  const { faces, tries } = nthRoll(ONE_DIE, 'cocked', 0);
  expect(tries).toHaveLength(2);
  expect(tries[0]).toBe(cocked);
  expect(nth(tries, 1).dice.map(lastPose).map(topFace)).toEqual(faces);
});

test('a tray with no room for the dice is an error', () => {
  const full: Tray = { radius: 3, posts: [{ x: 0, z: 0, radius: 2.5 }] };
  expect(() => rollDice(full, 1, { power: 0, heading: 0 }, seeded(1))).toThrow('no room');
});
