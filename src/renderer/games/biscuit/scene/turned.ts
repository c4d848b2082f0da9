import { CircleGeometry, TorusGeometry } from 'three';
import { keep } from '../../../scene/keep.ts';

/** As few as still look round, since small triangles are slow without a graphics card. */
const sides = (radius: number): number => (radius > 2 ? 72 : 20);

/** A disc that lies flat, with the top of its texture away from the camera. */
export const round = keep((radius: number) => new CircleGeometry(radius, sides(radius)).rotateX(-Math.PI / 2));

/** A ring that lies flat. */
export const ring = keep((radius: number, tube: number) =>
  new TorusGeometry(radius, tube, tube > 0.2 ? 10 : 4, sides(radius)).rotateX(-Math.PI / 2),
);
