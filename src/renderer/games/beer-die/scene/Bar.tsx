import type { ReactNode } from 'react';
import { TABLE, type Point } from '@shared/physics/toss/pitch';
import { Flock } from '../../../scene/Flock';
import { card, chevron, rod, tint } from './signs';
import { face, ORDER, span, type View } from './view';

const GLOW = [
  { pixels: 14, opacity: 0.2 },
  { pixels: 4, opacity: 1 },
];
const REACH = TABLE.length / 2 + 0.25;

/** The height to beat: a glowing string down the length of the table, with an arrow at each end. */
export function Bar({ view, height }: { view: View; height: number }): ReactNode {
  const end = (index: number): Point => ({ x: 0, y: height, z: index ? REACH : -REACH });
  return (
    <>
      {GLOW.map(({ pixels, opacity }) => (
        <Flock
          key={pixels}
          geometry={rod()}
          material={tint('#8fefff', opacity)}
          order={ORDER.mark}
          arrange={() => (mesh) => span(mesh, view, end(0), end(1), pixels)}
        />
      ))}
      <Flock
        count={2}
        geometry={card()}
        material={chevron()}
        order={ORDER.beer}
        arrange={() => (mesh, index, camera) => face(mesh, camera, view, end(index), 42)}
      />
    </>
  );
}
