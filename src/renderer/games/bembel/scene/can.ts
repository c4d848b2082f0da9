import { FULL_CAN, type Colour } from '#shared/games/bembel/types.ts';
import { MeshStandardMaterial, Object3D } from 'three';
import { keep } from '../../../scene/keep.ts';
import { blobUnder } from '../../../scene/Lamp.tsx';
import { partOf, type Drawing } from '../../../scene/Meshes.tsx';
import { paint, painted } from '../../../scene/paint.ts';
import { flatDisc, lathe } from '../../../scene/shapes.ts';
import type { Pose } from './choreography.ts';
import { LIVERY } from './livery.ts';
import { CREAM, emblem, INK } from './ornament.ts';

const CAN_WIDTH = 1.12;

/** A can that has been poured from is squashed, so its outline tells as much as its lid. */
export const canHeight = (ml: number): number => (ml === FULL_CAN ? 1.4 : 0.85);

const RADIUS = CAN_WIDTH / 2;
const TIN = '#b9bec6';

const shell = keep((ml: number) => {
  const top = canHeight(ml);
  const waist = ml === FULL_CAN ? RADIUS : RADIUS - 0.08;
  return lathe(20, [
    [0, 0],
    [RADIUS - 0.08, 0],
    [RADIUS, 0.09],
    [waist, top * 0.42],
    [RADIUS, top - 0.2],
    [RADIUS - 0.04, top - 0.07],
    [RADIUS - 0.01, top],
    [RADIUS - 0.08, top - 0.01],
  ]).translate(0, -top / 2, 0);
});

const lidShape = keep((ml: number) =>
  flatDisc(RADIUS - 0.05)
    .clone()
    .translate(0, canHeight(ml) / 2 - 0.015, 0),
);

const label = keep((colour: Colour) => {
  const map = paint(256, 128, (brush) => {
    brush.rectangle(0, 0, 256, 128, TIN);
    brush.rectangle(0, 13, 256, 108, INK);
    brush.rectangle(0, 18, 256, 97, LIVERY[colour].colour);
    for (const x of [0, 128, 256]) {
      brush.context.setTransform(0.72, 0, 0, 1, x, 68);
      brush.disc(0, 0, 31, CREAM);
      emblem(brush, colour, 0, 0, 44, INK);
    }
    brush.context.resetTransform();
    // Painted glints stand in for a reflected room, which would be slow to prepare.
    brush.rectangle(84, 0, 9, 128, '#ffffff90');
    brush.rectangle(97, 0, 3, 128, '#ffffff60');
    brush.rectangle(166, 0, 40, 128, '#00000022');
  });
  return new MeshStandardMaterial({ map, roughness: 0.3, emissive: 'white', emissiveMap: map, emissiveIntensity: 0.3 });
});

const lid = keep((colour: Colour, ml: number, number: number | undefined) =>
  painted(new MeshStandardMaterial({ roughness: 0.6 }), 128, 128, (brush) => {
    brush.disc(64, 64, 100, LIVERY[colour].colour);
    const half = ml < FULL_CAN;
    if (half) brush.rectangle(66, 0, 62, 128, INK);
    if (number !== undefined) {
      // A fraction beside a number would be read as posesOf of it.
      if (half) brush.disc(64, 64, 41, CREAM);
      brush.letter(String(number), 64, 64, (number > 9 ? 72 : 92) * (half ? 0.8 : 1), INK);
    } else if (half) {
      emblem(brush, colour, 37, 64, 54, INK);
      brush.letter('½', 93, 64, 52, CREAM);
    } else {
      emblem(brush, colour, 64, 64, 84, INK);
    }
    brush.hoop(64, 64, 62, 7, INK);
  }),
);

/** A can and its shadow. `number` is its owner's, where players share a colour but not their cans. */
export function drawCan(colour: Colour, ml: number, number: number | undefined, pose: Pose): Drawing {
  const body = new Object3D();
  body.position.set(pose.x, pose.y + (canHeight(ml) * pose.tall) / 2, pose.z);
  body.rotation.z = pose.tilt;
  body.scale.set(pose.wide, pose.tall, pose.wide);
  return [
    { ...partOf(body, shell(ml), label(colour)), castShadow: true },
    partOf(body, lidShape(ml), lid(colour, ml, number)),
    blobUnder(body, CAN_WIDTH),
  ];
}
