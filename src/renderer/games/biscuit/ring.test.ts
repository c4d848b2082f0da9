import { range } from '#shared/lists.ts';
import { expect, test } from 'vitest';
import { plateSize, spotOf } from './ring.ts';

test.each(range(23).map((extra) => extra + 2))('no two of %i name plates overlap', (seats) => {
  const { width, height } = plateSize(seats);
  const spots = range(seats).map((seat) => spotOf(seat, seats));
  const overlaps = spots.flatMap((a, seat) =>
    spots.slice(seat + 1).filter((b) => Math.abs(a.x - b.x) < width && Math.abs(a.y - b.y) < height),
  );
  expect(overlaps).toEqual([]);
});

test('the next seat is on the left of the player at the bottom', () => {
  expect(spotOf(1, 4).x).toBeLessThan(spotOf(0, 4).x);
});
