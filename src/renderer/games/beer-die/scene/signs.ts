import type { MeshBasicMaterial } from 'three';
import { keep } from '../../../scene/keep.ts';
import { sign } from '../../../scene/materials.ts';
import { glow, painted, star, type Brush } from '../../../scene/paint.ts';

export const INK = '#1c1426';
export const CHALK = '#fff6e0';
export const GOLD = '#ffd94d';
const ALARM = '#ff4d5e';

export const tint = keep((color: string, opacity: number = 1) => sign({ color, opacity }));

/** A round sign that fades through the given colours from its middle outwards. */
export const glowing = (...colours: string[]): MeshBasicMaterial => sign({ map: glow(...colours) });

/** A sign of so many pixels, painted about its middle and 128 units across. */
export const emblem = (size: number, draw: (brush: Brush) => void): MeshBasicMaterial =>
  painted(sign(), size, size, (brush) => {
    brush.centre(size / 128);
    draw(brush);
  });

/** Strokes a path with a dark edge, so that it reads on grass, wood and sky alike. */
function edged(brush: Brush, path: string, width: number, colour: string, edge: number): void {
  brush.stroke(path, width + edge, INK);
  brush.stroke(path, width, colour);
}

export const haze = keep((colour: string) => glowing(`${colour}b0`, `${colour}48`, `${colour}14`, `${colour}00`));
export const shadow = glowing('#0a061888', '#0a061880', '#0a061858', '#0a061800');

export const bead = keep((colour: string) =>
  emblem(32, (brush) => {
    brush.disc(0, 0, 60, `${INK}b0`);
    brush.disc(0, 0, 44, colour);
  }),
);

export const cross = emblem(64, (brush) => edged(brush, 'M-40-40 40 40M40-40-40 40', 24, ALARM, 20));
export const chevron = emblem(64, (brush) => edged(brush, 'M-40 20 0-22 40 20', 20, '#b8f7ff', 16));

export const ring = keep((colour: string, width: number) =>
  emblem(256, (brush) => {
    brush.hoop(0, 0, 56, width + 4, `${INK}c0`);
    brush.hoop(0, 0, 56, width, colour);
  }),
);

export const footprint = emblem(128, (brush) => {
  brush.disc(0, 0, 54, `${INK}a0`);
  brush.hoop(0, 0, 52, 12, CHALK);
});

export const target = keep((colour: string) =>
  emblem(256, (brush) => {
    brush.disc(0, 0, 54, `${colour}38`);
    edged(brush, 'M54 0A54 54 0 1 1 54-.01M-54 0h20M54 0h-20M0-54v20M0 54v-20M0 0h.1', 8, colour, 7);
  }),
);

export const spark = emblem(128, (brush) => brush.shape(star(16, [62, 16, 40, 16]), GOLD));
