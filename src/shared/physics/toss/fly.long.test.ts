import { expect, test } from 'vitest';
import { quantile } from '../test-rolls.ts';
import { deepestDent, heightGained, motionlessTail, passesThroughCup } from './test-audit.ts';
import { fly } from './fly.ts';
import { awkwardTosses } from './test-tosses.ts';

const TOSSES = 5000;

test(`in ${TOSSES} awkward tosses, the die passes through nothing, gains no energy and ends`, () => {
  const results = awkwardTosses('long', TOSSES).map(({ pitch, launch }) => {
    const start = performance.now();
    const flight = fly(pitch, launch);
    const cost = performance.now() - start;
    return {
      cost,
      seconds: flight.seconds,
      touches: flight.touches.length,
      dent: 1000 * deepestDent(flight, pitch),
      gain: 1000 * heightGained(flight),
      tail: motionlessTail(flight),
      through: Number(passesThroughCup(flight, pitch)),
      unexplained: Number(flight.touches.some(({ what }) => what === 'ground') !== (flight.end.on === 'ground')),
    };
  });
  type Measure = keyof (typeof results)[number];
  const at = (measure: Measure, share: number): number =>
    quantile(
      results.map((result) => result[measure]),
      share,
    );
  const line = (label: string, measure: Measure): string =>
    `${label}: ${[0.5, 0.99, 1].map((share) => at(measure, share).toFixed(2)).join(', ')}`;
  console.log(
    [
      'Median, 99th percentile and most',
      line('milliseconds to simulate', 'cost'),
      line('seconds of flight', 'seconds'),
      line('seconds of motionless tail', 'tail'),
      line('touches', 'touches'),
      line('millimetres inside the table or the grass', 'dent'),
      line('millimetres of height gained', 'gain'),
    ].join('\n'),
  );

  expect(at('through', 1)).toBe(0);
  expect(at('unexplained', 1)).toBe(0);
  expect(at('dent', 1)).toBeLessThan(1);
  expect(at('gain', 1)).toBeLessThan(20);
  expect(at('seconds', 1)).toBeLessThan(8);
  expect(at('tail', 1)).toBeLessThan(1);
  expect(at('touches', 1)).toBeLessThan(15);
});
