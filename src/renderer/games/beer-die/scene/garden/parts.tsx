import type { ThreeElements } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { BoxGeometry, MeshLambertMaterial, PlaneGeometry, type MeshLambertMaterialParameters } from 'three';
import { keep } from '../../../../scene/keep.ts';
import { tile } from '../../../../scene/shapes.ts';
import type { Point } from '../../../../scene/shot.ts';
import { shadow } from '../signs.ts';

/** Left and right, or near and far. */
export const SIDES = [-1, 1];
export const CORNERS = SIDES.flatMap((x) => SIDES.map((z) => [x, z] as const));

/** The turn about y that makes something face the toss shot. */
export const TO_CAMERA = 0.59;

/** A matte material with no tone mapping, which would crush the dusk's dark colours to black. */
export const dusky = (parameters?: MeshLambertMaterialParameters): MeshLambertMaterial =>
  new MeshLambertMaterial({ toneMapped: false, ...parameters });
export const matte = keep((color: string) => dusky({ color }));

const box = new BoxGeometry();
const standingCard = new PlaneGeometry().translate(0, 0.5, 0);

type PartProps<Size> = ThreeElements['mesh'] & { at: Point; size: Size };

export function Block({ at, size, colour, ...mesh }: PartProps<Point> & { colour: string }): ReactNode {
  return <mesh geometry={box} material={matte(colour)} position={at} scale={size} {...mesh} />;
}

/**
 * A painted flat, as in a theatre, placed by the middle of its foot. Unless it is turned, it faces the toss shot.
 * Flats write no depth, so they are drawn from the back, by `renderOrder`.
 */
export function Flat({ at, size, ...mesh }: PartProps<[width: number, height: number]>): ReactNode {
  return <mesh geometry={standingCard} position={at} scale={[...size, 1]} rotation-y={TO_CAMERA} {...mesh} />;
}

/** A soft shadow on the grass, which costs far less than a cast one. */
export function Shade({ width, length }: { width: number; length: number }): ReactNode {
  return <mesh geometry={tile} material={shadow} position-y={0.01} scale={[width, 1, length]} />;
}
