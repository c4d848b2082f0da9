import type { ReactNode } from 'react';
import { CircleGeometry, MeshStandardMaterial } from 'three';
import { FULL_CAN, type Colour } from '#shared/games/bembel/types.ts';
import { keep } from '../../../scene/keep.ts';
import { disc, hoop, letter, paint } from '../../../scene/paint.ts';
import { lathe } from '../../../scene/shapes.ts';
import { LIVERY } from './livery.ts';
import { CREAM, emblem, INK } from './ornament.ts';

export const CAN_WIDTH = 1.12;

/** A can that has been poured from is squashed, so its outline tells as much as its lid. */
export const canHeight = (ml: number): number => (ml === FULL_CAN ? 1.4 : 0.85);

const RADIUS = CAN_WIDTH / 2;
const TIN = '#b9bec6';

const shell = keep((ml: number) => {
  const top = canHeight(ml);
  const waist = ml === FULL_CAN ? RADIUS : RADIUS - 0.08;
  return lathe(
    [
      [0, 0],
      [RADIUS - 0.08, 0],
      [RADIUS, 0.09],
      [waist, top * 0.42],
      [RADIUS, top - 0.2],
      [RADIUS - 0.04, top - 0.07],
      [RADIUS - 0.01, top],
      [RADIUS - 0.08, top - 0.01],
    ],
    20,
  ).translate(0, -top / 2, 0);
});

const lid = keep(() => new CircleGeometry(RADIUS - 0.05, 20).rotateX(-Math.PI / 2));

const label = keep((colour: Colour) => {
  const map = paint(256, 128, (brush) => {
    brush.fillStyle = TIN;
    brush.fillRect(0, 0, 256, 128);
    brush.fillStyle = INK;
    brush.fillRect(0, 13, 256, 108);
    brush.fillStyle = LIVERY[colour].colour;
    brush.fillRect(0, 18, 256, 97);
    for (const x of [0, 128, 256]) {
      brush.setTransform(0.72, 0, 0, 1, x, 68);
      disc(brush, 0, 0, 31, CREAM);
      emblem(brush, colour, 0, 0, 44, INK);
    }
    brush.resetTransform();
    // Painted glints stand in for a reflected room, which would be slow to prepare.
    for (const [x, width, tint] of [
      [84, 9, '#ffffff90'],
      [97, 3, '#ffffff60'],
      [166, 40, '#00000022'],
    ] as const) {
      brush.fillStyle = tint;
      brush.fillRect(x, 0, width, 128);
    }
  });
  return new MeshStandardMaterial({
    map,
    roughness: 0.3,
    emissive: '#ffffff',
    emissiveMap: map,
    emissiveIntensity: 0.3,
  });
});

const top = keep((colour: Colour, ml: number, number: number | undefined) => {
  const map = paint(128, 128, (brush) => {
    disc(brush, 64, 64, 100, LIVERY[colour].colour);
    const half = ml < FULL_CAN;
    brush.fillStyle = INK;
    if (half) brush.fillRect(66, 0, 62, 128);
    if (number !== undefined) {
      // A fraction beside a number would be read as part of it.
      if (half) disc(brush, 64, 64, 41, CREAM);
      letter(brush, String(number), 64, 64, (number > 9 ? 72 : 92) * (half ? 0.8 : 1), INK);
    } else if (half) {
      emblem(brush, colour, 37, 64, 54, INK);
      letter(brush, '½', 93, 64, 52, CREAM);
    } else {
      emblem(brush, colour, 64, 64, 84, INK);
    }
    hoop(brush, 64, 64, 62, 7, INK);
  });
  return new MeshStandardMaterial({ map, roughness: 0.6 });
});

export interface CanProps {
  colour: Colour;
  ml: number;
  /** Its owner's number, where players share a colour but not their cans. */
  number: number | undefined;
}

/** A can about its middle. */
export function Can({ colour, ml, number }: CanProps): ReactNode {
  return (
    <>
      <mesh geometry={shell(ml)} material={label(colour)} castShadow />
      <mesh geometry={lid()} material={top(colour, ml, number)} position-y={canHeight(ml) / 2 - 0.015} />
    </>
  );
}
