import { describe, expect, test } from 'vitest';
import { nth, range, sum } from '../lists.ts';
import { deepestOverlap, nthRoll, ONE_DIE, quantile, TWO_DICE } from './test-rolls.ts';
import { duration } from './trajectory.ts';

const ROLLS = 30_000;

/** A fair die passes each limit 999 times in 1,000. */
const LIMIT = { faces: 20.5, pairs: 66.6 };

const THROWS = [
  { strength: 'mixed', power: undefined },
  { strength: 'weakest', power: 0 },
  { strength: 'strongest', power: 1 },
];

function chiSquare(cells: number[], size: number): number {
  const expected = cells.length / size;
  return sum(range(size).map((cell) => (cells.filter((each) => each === cell).length - expected) ** 2 / expected));
}

const ofFaces = (faces: number[]): number =>
  chiSquare(
    faces.map((face) => face - 1),
    6,
  );

/** The pairs do not overlap, since chi-square needs them to be independent. */
const ofPairs = (faces: number[]): number =>
  chiSquare(
    range(faces.length / 2).map((pair) => 6 * (nth(faces, 2 * pair) - 1) + nth(faces, 2 * pair + 1) - 1),
    36,
  );

describe.each([ONE_DIE, TWO_DICE])('$name', (setup) => {
  test.each(THROWS)('$strength throws are fair, brief and seldom cocked', ({ strength, power }) => {
    const rolls = range(ROLLS).map((n) => {
      const { faces, tries } = nthRoll(setup, `figures ${strength}`, n, power);
      return { faces, cocked: tries.length > 1, seconds: sum(tries.map(duration)) };
    });
    const all = rolls.flatMap(({ faces }) => faces);
    const seconds = rolls.map((roll) => roll.seconds);
    const figures = {
      faces: ofFaces(all),
      successive: ofPairs(rolls.map(({ faces }) => nth(faces, 0))),
      // With one die, these are the successive pairs again.
      pairs: ofPairs(all),
      cocked: rolls.filter(({ cocked }) => cocked).length,
      median: quantile(seconds, 0.5),
      most: quantile(seconds, 0.95),
      longest: quantile(seconds, 1),
    };
    const listed = Object.entries(figures).map(([name, value]) => `${name} ${Number(value.toFixed(2))}`);
    console.log(`${setup.name}, ${strength}: ${listed.join(', ')}`);

    expect(figures.faces).toBeLessThan(LIMIT.faces);
    expect(figures.successive).toBeLessThan(LIMIT.pairs);
    expect(figures.pairs).toBeLessThan(LIMIT.pairs);
    expect(figures.cocked / ROLLS).toBeLessThanOrEqual(0.001);
    expect(figures.most).toBeLessThan(3);
    expect(figures.longest).toBeLessThan(6);
  });

  test('the strongest throws stay in the tray, and sink visibly into nothing', () => {
    const overlaps = range(2000).flatMap((n) =>
      nthRoll(setup, 'overlap', n, 1).tries.map((each) => deepestOverlap(each, setup.tray)),
    );
    const [typical, deepest] = [quantile(overlaps, 0.5), quantile(overlaps, 1)];
    console.log(`${setup.name}: overlap in die edges, median ${typical.toFixed(3)}, deepest ${deepest.toFixed(3)}`);
    expect(deepest).toBeLessThan(0.1);
  });
});
