import { MeshBasicMaterial, type Texture } from 'three';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, letter, paint, TURN } from '../../../scene/paint.ts';
import { CREAM, INK } from './ornament.ts';

const CHOSEN = '#ffe94d';
const ALARM = '#d81e1e';

/** Signs give their own light, and one that floats is never hidden by a can. */
const sign = (map: Texture, floats: boolean): MeshBasicMaterial =>
  new MeshBasicMaterial({ map, transparent: true, toneMapped: false, depthWrite: false, depthTest: !floats });

/** The key that picks a move. The selected one is light where the others are dark. */
export const keycap = keep((key: number, selected: boolean) =>
  sign(
    paint(128, 128, (brush) => {
      brush.beginPath();
      brush.roundRect(10, 10, 108, 108, 28);
      brush.fillStyle = selected ? CHOSEN : INK;
      brush.strokeStyle = selected ? INK : CREAM;
      brush.lineWidth = 9;
      brush.fill();
      brush.stroke();
      letter(brush, String(key), 64, 64, 90, selected ? INK : CREAM);
    }),
    true,
  ),
);

/** Rings a can or a square: solid when selected, and broken otherwise. */
export const circlet = keep((selected: boolean) =>
  sign(
    paint(128, 128, (brush) => {
      hoop(brush, 64, 64, 52, selected ? 22 : 15, INK);
      brush.lineCap = 'butt';
      if (!selected) brush.setLineDash([17, 10.2]);
      hoop(brush, 64, 64, 52, selected ? 13 : 8, selected ? CHOSEN : CREAM);
    }),
    false,
  ),
);

/** A step on the way, or with a key the square where the move ends. */
export const footprint = keep((selected: boolean, key?: number) =>
  sign(
    paint(128, 128, (brush) => {
      disc(brush, 64, 64, 62, INK);
      if (selected) disc(brush, 64, 64, key ? 58 : 44, CHOSEN);
      if (key) letter(brush, String(key), 64, 64, 92, selected ? INK : CREAM);
    }),
    false,
  ),
);

export const warning = keep(() =>
  sign(
    paint(128, 128, (brush) => {
      brush.beginPath();
      for (let point = 0; point < 20; point++) {
        const radius = point % 2 ? 43 : 60;
        brush.lineTo(64 + radius * Math.sin((point / 20) * TURN), 64 + radius * Math.cos((point / 20) * TURN));
      }
      brush.closePath();
      brush.fillStyle = ALARM;
      brush.strokeStyle = CREAM;
      brush.lineWidth = 6;
      brush.fill();
      brush.stroke();
      letter(brush, '!', 64, 64, 76, '#ffffff');
    }),
    true,
  ),
);

/** The light round the depot of the side to play. */
export const limelight = keep((colour: string) =>
  sign(
    paint(256, 256, (brush) => {
      brush.shadowColor = colour;
      brush.shadowBlur = 22;
      for (let coat = 0; coat < 3; coat++) hoop(brush, 128, 128, 98, 15, colour);
      brush.shadowBlur = 0;
      hoop(brush, 128, 128, 97, 16, INK);
      hoop(brush, 128, 128, 97, 10, '#ffffff');
    }),
    false,
  ),
);
