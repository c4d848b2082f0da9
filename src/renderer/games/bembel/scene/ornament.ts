import type { Colour } from '#shared/games/bembel/types.ts';
import type { Brush } from '../../../scene/paint.ts';
import { LIVERY } from './livery.ts';

export const INK = '#2b170b';
export const CREAM = '#fff6dd';
export const COBALT = '#1c3c9c';

export function emblem(brush: Brush, colour: Colour, x: number, y: number, size: number, fill: string): void {
  brush.placed(x - size / 2, y - size / 2, 0, size / 24, () => brush.shape(LIVERY[colour].emblem, fill));
}

/** One stroke of a potter's brush, growing from its stalk to the right. */
export function leaf(brush: Brush, x: number, y: number, angle: number, length: number, fill = COBALT): void {
  brush.placed(x, y, angle, length, () => brush.shape('M0 0C.3-.3 .7-.28 1 0C.7 .2 .3 .24 0 0z', fill));
}

/** A stem of paired leaves, one unit long, growing to the right. */
export function sprig(brush: Brush, fill: string): void {
  brush.rectangle(0, -0.008, 0.8, 0.016, fill);
  for (const along of [0.08, 0.28, 0.48, 0.66]) {
    for (const angle of [-0.7, 0.7]) leaf(brush, along, 0, angle, 0.3 - along * 0.12, fill);
  }
  leaf(brush, 0.76, 0, 0, 0.24, fill);
}
