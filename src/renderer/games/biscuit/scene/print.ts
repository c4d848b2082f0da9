import { range } from '#shared/lists.ts';
import { disc, letter, placed, TURN, type Brush } from '../../../scene/paint.ts';

/** Draws something so many times round the origin. */
export function around(brush: Brush, count: number, draw: (index: number) => void): void {
  for (const index of range(count)) placed(brush, 0, 0, (index * TURN) / count, 1, () => draw(index));
}

/** Lettering on an arc over the origin, or under it if the radius is negative. */
export function arched(brush: Brush, text: string, radius: number, size: number, fill: string): void {
  const advance = (glyph: string): number => size * ('I '.includes(glyph) ? 0.58 : 0.9);
  const glyphs = text.split('');
  let along = -glyphs.reduce((width, glyph) => width + advance(glyph), 0) / 2;
  for (const glyph of glyphs) {
    placed(brush, 0, 0, (along + advance(glyph) / 2) / radius, 1, () => letter(brush, glyph, 0, -radius, size, fill));
    along += advance(glyph);
  }
}

/** The house's badge: a scalloped biscuit with seven holes, for the roll that it is named after. */
export function biscuit(brush: Brush, radius: number, fill: string, ground: string): void {
  disc(brush, 0, 0, radius * 0.88, fill);
  around(brush, 18, () => disc(brush, 0, radius * 0.84, radius * 0.16, fill));
  around(brush, 36, () => disc(brush, 0, radius * 0.72, radius * 0.025, ground));
  around(brush, 6, () => disc(brush, radius * 0.42, 0, radius * 0.07, ground));
  disc(brush, 0, 0, radius * 0.07, ground);
}
