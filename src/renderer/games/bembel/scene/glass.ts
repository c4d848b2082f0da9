import type { Colour } from '#shared/games/bembel/types.ts';
import { CylinderGeometry, DoubleSide, MathUtils, Matrix4, MeshStandardMaterial } from 'three';
import { keep } from '../../../scene/keep.ts';
import { overlay, plain } from '../../../scene/materials.ts';
import type { Drawing } from '../../../scene/Meshes.tsx';
import { painted } from '../../../scene/paint.ts';
import { lathe } from '../../../scene/shapes.ts';
import { during, FLOW, SPOUT_HEIGHT } from './choreography.ts';
import { glassSpot } from './layout.ts';

const HEIGHT = 2.1;
const FOOT = 0.15;
const DREGS = 0.6;
const FILLED = 1.7;

const radiusAt = (height: number): number => 0.5 + 0.11 * height;

const tumbler = lathe(24, [
  [radiusAt(0), 0.03],
  [radiusAt(HEIGHT), HEIGHT],
]);
const lip = lathe(24, [
  [radiusAt(HEIGHT) + 0.02, HEIGHT - 0.05],
  [radiusAt(HEIGHT), HEIGHT + 0.02],
  [radiusAt(HEIGHT) - 0.05, HEIGHT],
]);
const column = keep((taper: number) => new CylinderGeometry(1, taper, 1, 20).translate(0, 0.5, 0));

const diamondCut = painted(overlay({ side: DoubleSide, forceSinglePass: true }), 384, 192, (brush) => {
  brush.rectangle(0, 0, 384, 192, '#7f9c9860');
  for (let row = 0; row < 6; row++) {
    for (let x = (row % 2) * 16; x <= 384; x += 32) {
      const y = 66 + row * 24;
      brush.shape(`M${x} ${y - 24}l-16 24 16 24z`, '#ffffff58');
      brush.stroke(`M${x} ${y - 24}l-16 24 16 24 16-24z`, 2, '#3c4c4a90');
    }
  }
  brush.rectangle(136, 0, 10, 192, '#ffffffa0');
});

const cider = new MeshStandardMaterial({ color: '#e0a010', emissive: '#8a6000', roughness: 0.25 });

/** A colour's Geripptes, the diamond-cut glass that cider is drunk from, at a share of the way through a pour. */
export function drawGlass(colour: Colour, progress: number): Drawing {
  const { x, z } = glassSpot(colour);
  const upright = (y: number, radius: number, height: number): Matrix4 =>
    new Matrix4().makeScale(radius, height, radius).setPosition(x, y, z);
  const flow = during(progress, FLOW.from, FLOW.to);
  const depth = MathUtils.lerp(DREGS, FILLED, flow - during(progress, 0.88, 1));
  // The stream's head falls from the can as it starts, and its tail as it ends.
  const head = MathUtils.lerp(SPOUT_HEIGHT, depth, during(flow, 0, 0.12));
  const tail = MathUtils.lerp(SPOUT_HEIGHT, depth, during(flow, 0.88, 1));
  const stream = upright(head, 0.15 + 0.02 * Math.sin(flow * 50), tail - head);
  return [
    { geometry: tumbler, material: diamondCut, matrix: upright(0, 1, 1), renderOrder: 1 },
    { geometry: lip, material: plain('#c99a35', 0.25), matrix: upright(0, 1, 1), castShadow: true },
    { geometry: column(0.8), material: cider, matrix: upright(FOOT, radiusAt(depth) - 0.04, depth), castShadow: true },
    flow > 0 && flow < 1 && { geometry: column(0.55), material: cider, matrix: stream },
  ];
}
