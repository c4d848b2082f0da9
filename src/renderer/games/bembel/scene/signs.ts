import type { MeshBasicMaterial } from 'three';
import { keep } from '../../../scene/keep.ts';
import { sign } from '../../../scene/materials.ts';
import { painted, star } from '../../../scene/paint.ts';
import { CREAM, INK } from './ornament.ts';

const CHOSEN = '#ffe94d';
const ALARM = '#d81e1e';

/** A sign that is never hidden by a can. */
const floating = (): MeshBasicMaterial => sign({ depthTest: false });

/** The key that picks a move. The selected one is light where the others are dark. */
export const keycap = keep((key: number, selected: boolean) =>
  painted(floating(), 128, 128, (brush) => {
    const cap = 'M38 10h52a28 28 0 0 1 28 28v52a28 28 0 0 1-28 28H38a28 28 0 0 1-28-28V38a28 28 0 0 1 28-28z';
    brush.shape(cap, selected ? CHOSEN : INK);
    brush.stroke(cap, 9, selected ? INK : CREAM);
    brush.letter(String(key), 64, 64, 90, selected ? INK : CREAM);
  }),
);

/** Rings a can or a square: solid when selected, and broken otherwise. */
export const circlet = keep((selected: boolean) =>
  painted(sign(), 128, 128, (brush) => {
    brush.hoop(64, 64, 52, selected ? 22 : 15, INK);
    brush.context.lineCap = 'butt';
    if (!selected) brush.context.setLineDash([17, 10.2]);
    brush.hoop(64, 64, 52, selected ? 13 : 8, selected ? CHOSEN : CREAM);
  }),
);

/** A step on the way, or with a key the square where the move ends. */
export const footprint = keep((selected: boolean, key?: number) =>
  painted(sign(), 128, 128, (brush) => {
    brush.disc(64, 64, 62, INK);
    if (selected) brush.disc(64, 64, key ? 58 : 44, CHOSEN);
    if (key) brush.letter(String(key), 64, 64, 92, selected ? INK : CREAM);
  }),
);

export const warning = painted(floating(), 128, 128, (brush) => {
  const burst = star(20, [60, 43]);
  brush.centre();
  brush.shape(burst, ALARM);
  brush.stroke(burst, 6, CREAM);
  brush.letter('!', 0, 0, 76, '#ffffff');
});

/** The light round the depot of the side to play. */
export const limelight = keep((colour: string) =>
  painted(sign(), 256, 256, (brush) => {
    brush.context.shadowColor = colour;
    brush.context.shadowBlur = 22;
    for (let coat = 0; coat < 3; coat++) brush.hoop(128, 128, 98, 15, colour);
    brush.context.shadowBlur = 0;
    brush.hoop(128, 128, 97, 16, INK);
    brush.hoop(128, 128, 97, 10, '#ffffff');
  }),
);
