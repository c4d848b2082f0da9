import { CylinderGeometry, MeshBasicMaterial, PlaneGeometry, type Texture } from 'three';
import { keep } from '../../../scene/keep.ts';
import { disc, glow, hoop, paint, placed, TURN, type Brush } from '../../../scene/paint.ts';

export const INK = '#1c1426';
export const CHALK = '#fff6e0';
export const GOLD = '#ffd94d';
const ALARM = '#ff4d5e';

export const card = keep(() => new PlaneGeometry());
export const rod = keep(() => new CylinderGeometry(0.5, 0.5, 1, 6));

/** Signs give their own light, and hide nothing but by their order. */
export const sign = (map: Texture): MeshBasicMaterial =>
  new MeshBasicMaterial({ map, transparent: true, toneMapped: false, depthWrite: false });

export const tint = keep(
  (color: string, opacity: number) =>
    new MeshBasicMaterial({ color, opacity, transparent: true, toneMapped: false, depthWrite: false }),
);

/** A sign painted about its middle, 128 units across. */
export const emblem = (draw: (brush: Brush) => void, size = 128): MeshBasicMaterial =>
  sign(paint(size, size, (brush) => placed(brush, size / 2, size / 2, 0, size / 128, () => draw(brush))));

/** Strokes a path with a dark edge, so that it reads on grass, wood and sky alike. */
function edged(brush: Brush, path: string, width: number, colour: string, edge = 10): void {
  for (const [stroke, lineWidth] of [
    [INK, width + edge],
    [colour, width],
  ] as const) {
    Object.assign(brush, { strokeStyle: stroke, lineWidth });
    brush.stroke(new Path2D(path));
  }
}

export const haze = keep((colour: string) => sign(glow(`${colour}b0`, `${colour}48`, `${colour}14`, `${colour}00`)));
export const shadow = keep(() => sign(glow('#0a061888', '#0a061880', '#0a061858', '#0a061800')));

export const bead = keep((colour: string) =>
  emblem((brush) => {
    disc(brush, 0, 0, 60, `${INK}b0`);
    disc(brush, 0, 0, 44, colour);
  }, 32),
);

export const cross = keep(() => emblem((brush) => edged(brush, 'M-40-40 40 40M40-40-40 40', 24, ALARM, 20), 64));
export const chevron = keep(() => emblem((brush) => edged(brush, 'M-40 20 0-22 40 20', 20, '#b8f7ff', 16), 64));

export const ring = keep((colour: string, width: number) =>
  emblem((brush) => {
    hoop(brush, 0, 0, 56, width + 4, `${INK}c0`);
    hoop(brush, 0, 0, 56, width, colour);
  }, 256),
);

export const footprint = keep(() =>
  emblem((brush) => {
    disc(brush, 0, 0, 54, `${INK}a0`);
    hoop(brush, 0, 0, 52, 12, CHALK);
  }),
);

export const target = keep((colour: string) =>
  emblem((brush) => {
    disc(brush, 0, 0, 54, `${colour}38`);
    edged(brush, 'M54 0A54 54 0 1 1 54-.01M-54 0h20M54 0h-20M0-54v20M0 54v-20M0 0h.1', 8, colour, 7);
  }, 256),
);

export const spark = keep(() =>
  emblem((brush) => {
    for (let point = 0; point < 16; point++) {
      const reach = point % 2 ? 16 : point % 4 ? 40 : 62;
      brush.lineTo(reach * Math.cos((point * TURN) / 16), reach * Math.sin((point * TURN) / 16));
    }
    brush.fillStyle = GOLD;
    brush.fill();
  }),
);
