import { useFrame } from '@react-three/fiber';
import { useRef, type ReactNode } from 'react';
import { CylinderGeometry, DoubleSide, MathUtils, MeshBasicMaterial, MeshStandardMaterial, type Mesh } from 'three';
import type { Colour } from '#shared/games/bembel/types.ts';
import { keep } from '../../../scene/keep.ts';
import { paint } from '../../../scene/paint.ts';
import { lathe } from '../../../scene/shapes.ts';
import { during, FLOW, SPOUT_HEIGHT } from './choreography.ts';
import { glassSpot } from './layout.ts';

const HEIGHT = 2.1;
const FOOT = 0.15;
const DREGS = 0.6;
const FILLED = 1.7;

const radiusAt = (height: number): number => 0.5 + 0.11 * height;

const tumbler = keep(() =>
  lathe(
    [
      [radiusAt(0), 0.03],
      [radiusAt(HEIGHT), HEIGHT],
    ],
    24,
  ),
);
const lip = keep(() =>
  lathe(
    [
      [radiusAt(HEIGHT) + 0.02, HEIGHT - 0.05],
      [radiusAt(HEIGHT), HEIGHT + 0.02],
      [radiusAt(HEIGHT) - 0.05, HEIGHT],
    ],
    24,
  ),
);
const column = keep((taper: number) => new CylinderGeometry(1, taper, 1, 20).translate(0, 0.5, 0));

const diamondCut = keep(() => {
  const map = paint(384, 192, (brush) => {
    brush.fillStyle = '#7f9c9860';
    brush.fillRect(0, 0, 384, 192);
    for (let row = 0; row < 6; row++) {
      for (let x = (row % 2) * 16; x <= 384; x += 32) {
        const y = 66 + row * 24;
        brush.fillStyle = '#ffffff58';
        brush.fill(new Path2D(`M${x} ${y - 24}l-16 24 16 24z`));
        brush.strokeStyle = '#3c4c4a90';
        brush.lineWidth = 2;
        brush.stroke(new Path2D(`M${x} ${y - 24}l-16 24 16 24 16-24z`));
      }
    }
    brush.fillStyle = '#ffffffa0';
    brush.fillRect(136, 0, 10, 192);
  });
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true });
});
const gilt = keep(() => new MeshStandardMaterial({ color: '#c99a35', roughness: 0.25 }));
const cider = keep(() => new MeshStandardMaterial({ color: '#e0a010', emissive: '#8a6000', roughness: 0.25 }));

interface GlassProps {
  colour: Colour;
  /** How far a pour into this glass has come, if there is one. */
  pour: (() => number) | undefined;
}

/** A colour's Geripptes, the diamond-cut glass that cider is drunk from. */
export function Glass({ colour, pour }: GlassProps): ReactNode {
  const { x, z } = glassSpot(colour);
  const drink = useRef<Mesh>(null);
  const stream = useRef<Mesh>(null);

  useFrame(() => {
    if (!drink.current || !stream.current) return;
    const progress = pour?.() ?? 0;
    const flow = during(progress, FLOW.from, FLOW.to);
    const depth = MathUtils.lerp(DREGS, FILLED, flow - during(progress, 0.88, 1));
    const radius = radiusAt(depth) - 0.04;
    drink.current.scale.set(radius, depth, radius);

    // The stream's head falls from the can as it starts, and its tail as it ends.
    const head = MathUtils.lerp(SPOUT_HEIGHT, depth, during(flow, 0, 0.12));
    const tail = MathUtils.lerp(SPOUT_HEIGHT, depth, during(flow, 0.88, 1));
    const girth = 0.15 + 0.02 * Math.sin(flow * 50);
    stream.current.visible = flow > 0 && flow < 1;
    stream.current.position.y = head;
    stream.current.scale.set(girth, tail - head, girth);
  });

  return (
    <group position={[x, 0, z]}>
      <mesh ref={drink} geometry={column(0.8)} material={cider()} position-y={FOOT} castShadow />
      <mesh ref={stream} geometry={column(0.55)} material={cider()} />
      <mesh geometry={tumbler()} material={diamondCut()} renderOrder={1} />
      <mesh geometry={lip()} material={gilt()} castShadow />
    </group>
  );
}
