import type { ReactNode } from 'react';
import { BoxGeometry, MeshLambertMaterial, type Material, type Texture } from 'three';
import { keep } from '../../../../scene/keep.ts';
import type { Brush } from '../../../../scene/paint.ts';
import { tile } from '../../../../scene/shapes.ts';
import type { Point } from '../../../../scene/shot.ts';
import { card, shadow } from '../signs.ts';

/** The turn about y that makes something face the toss shot. */
export const TO_CAMERA = 0.59;

// Tone mapping would crush the dusk's dark colours to black.
export const matte = keep((color: string) => new MeshLambertMaterial({ color, toneMapped: false }));
export const painted = (map: Texture): MeshLambertMaterial => new MeshLambertMaterial({ map, toneMapped: false });

const box = keep(() => new BoxGeometry());

export function Block({ at, size, colour, tilt }: { at: Point; size: Point; colour: string; tilt?: Point }): ReactNode {
  return (
    <mesh geometry={box()} material={matte(colour)} position={at} scale={size} rotation={[...(tilt ?? [0, 0, 0])]} />
  );
}

interface FlatProps {
  material: Material;
  /** The middle of its foot. */
  at: Point;
  width: number;
  height: number;
  turn?: number;
  /** Flats write no depth, so they are drawn from the back, by this order. */
  order: number;
}

/** A painted flat, as in a theatre. */
export function Flat({ material, at: [x, y, z], width, height, turn = TO_CAMERA, order }: FlatProps): ReactNode {
  return (
    <mesh
      geometry={card()}
      material={material}
      position={[x, y + height / 2, z]}
      scale={[width, height, 1]}
      rotation-y={turn}
      renderOrder={order}
    />
  );
}

/** A soft shadow on the grass, which costs far less than a cast one. */
export function Shade({ width, length }: { width: number; length: number }): ReactNode {
  return <mesh geometry={tile()} material={shadow()} position-y={0.01} scale={[width, 1, length]} />;
}

export function rectangle(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string | CanvasGradient,
): void {
  brush.fillStyle = fill;
  brush.fillRect(x, y, width, height);
}

export function oval(
  brush: Brush,
  x: number,
  y: number,
  wide: number,
  high: number,
  angle: number,
  fill: string,
): void {
  brush.beginPath();
  brush.ellipse(x, y, wide, high, angle, 0, 2 * Math.PI);
  brush.fillStyle = fill;
  brush.fill();
}

/** Colours evenly spaced from one height down to another. */
export function fade(brush: Brush, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  for (const [stop, colour] of colours.entries()) gradient.addColorStop(stop / (colours.length - 1), colour);
  return gradient;
}
