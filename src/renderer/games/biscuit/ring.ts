import { range } from '#shared/lists.ts';

/** Pixels of the 1920 by 1080 picture. */
export interface Spot {
  x: number;
  y: number;
}

const CENTRE: Spot = { x: 960, y: 460 };
export const RADIUS: Spot = { x: 720, y: 370 };
const SAFE_LEFT = 96;
const GAP = 10;

export const rem = (pixels: number): string => `${pixels / 32}rem`;

/** Seat 0 is at the bottom, and the rest follow clockwise. `reach` is 1 on the ring of name plates. */
export function spotOf(seat: number, seats: number, reach = 1): Spot {
  const angle = (2 * Math.PI * seat) / seats;
  return { x: CENTRE.x - reach * RADIUS.x * Math.sin(angle), y: CENTRE.y + reach * RADIUS.y * Math.cos(angle) };
}

export function plateSize(seats: number): { width: number; height: number } {
  if (seats <= 6) return { width: 280, height: 68 };
  if (seats <= 12) return { width: 230, height: 56 };
  return { width: seats <= 19 ? 200 : 170, height: 48 };
}

/** How wide something may be at the left edge, between two heights, without touching a plate. */
export function roomAtLeft(seats: number, top: number, bottom: number): number {
  const { width, height } = plateSize(seats);
  const edges = range(seats)
    .map((seat) => spotOf(seat, seats))
    .filter(({ y }) => y + height / 2 + GAP > top && y - height / 2 - GAP < bottom)
    .map(({ x }) => x - width / 2 - GAP);
  return Math.min(...edges, CENTRE.x / 1.5) - SAFE_LEFT;
}
