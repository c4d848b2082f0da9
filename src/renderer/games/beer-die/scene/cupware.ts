import { BackSide, CircleGeometry, Color, MeshBasicMaterial, TorusGeometry } from 'three';
import { CUP, type Pitch } from '#shared/physics/toss/pitch.ts';
import { keep } from '../../../scene/keep.ts';
import { glow, paint } from '../../../scene/paint.ts';
import { lathe } from '../../../scene/shapes.ts';
import { sign } from './signs.ts';

const radiusAt = (height: number): number => (CUP.base + ((CUP.mouth - CUP.base) * height) / CUP.height) / 2;

export const wall = keep(() =>
  lathe(
    [
      [0, 0],
      [radiusAt(0), 0],
      [radiusAt(CUP.height), CUP.height],
    ],
    20,
  ),
);
export const rim = keep(() =>
  new TorusGeometry(CUP.mouth / 2, 0.0036, 5, 24).rotateX(Math.PI / 2).translate(0, CUP.height, 0),
);

/** Depths are in whole millimetres, so that there are only so many shapes to keep. */
export const beer = keep((millimetres: number) =>
  lathe(
    [
      [0, 0],
      [radiusAt(0), 0],
      [radiusAt(millimetres / 1000), millimetres / 1000],
    ],
    20,
  ),
);
export const head = keep((millimetres: number) =>
  new CircleGeometry(radiusAt(millimetres / 1000), 20).rotateX(-Math.PI / 2).translate(0, millimetres / 1000, 0),
);

export const foam = keep(() => sign(glow('#f5a312', '#f5a312', '#f7ae22', '#fac24e', '#fff0cc')));
export const puddle = keep(() => sign(glow('#d98a10d0', '#d98a10d0', '#e09a18d0', '#f0b030d0', '#ffe9b0e0')));

export const amber = keep(() =>
  sign(
    paint(8, 64, (brush) => {
      const fade = brush.createLinearGradient(0, 0, 0, 64);
      for (const [stop, colour] of [
        [0.06, '#fff0cc'],
        [0.14, '#ffb81f'],
        [1, '#d9730a'],
      ] as const)
        fade.addColorStop(stop, colour);
      brush.fillStyle = fade;
      brush.fillRect(0, 0, 8, 64);
    }),
  ),
);

/** Both kinds are clear enough to show the beer: plastic is tinted and ribbed, and glass is fluted with a thick foot. */
export const skin = keep((kind: Pitch['cups'], colour: string) =>
  sign(
    paint(128, 64, (brush) => {
      const fill = (style: string, x: number, y: number, width: number, height: number): void => {
        brush.fillStyle = style;
        brush.fillRect(x, y, width, height);
      };
      if (kind === 'plastic') {
        fill(`${colour}10`, 0, 0, 128, 64);
        fill(`${colour}e0`, 0, 0, 128, 7);
        for (const y of [11, 58]) fill(`${colour}90`, 0, y, 128, 2);
      } else {
        fill('#d8f0ff0c', 0, 0, 128, 64);
        for (let x = 0; x < 128; x += 11) fill('#ffffff28', x, 20, 2, 44);
        fill('#dff4ffb0', 0, 56, 128, 8);
      }
      fill('#ffffff70', 52, 6, 3, 50);
    }),
  ),
);

/** The inside of the far wall, which is dark so that the beer stands out against it. */
export const lining = keep(
  (kind: Pitch['cups'], colour: string) =>
    new MeshBasicMaterial({
      color: kind === 'glass' ? '#3c5878' : new Color(colour).multiplyScalar(0.22),
      opacity: kind === 'glass' ? 0.7 : 0.95,
      side: BackSide,
      transparent: true,
      toneMapped: false,
      depthWrite: false,
    }),
);

export const droplet = keep(() => new CircleGeometry(0.5, 10));
