import type { ReactNode } from 'react';
import { TABLE, type Point } from '#shared/physics/toss/pitch.ts';
import { Meshes } from '../../../scene/Meshes.tsx';
import { card, chevron, INK, rod, tint } from './signs.ts';
import { face, ORDER, span, type View } from './view.ts';

const GLOW = [
  { pixels: 22, colour: '#5fe0ff', opacity: 0.3 },
  { pixels: 10, colour: INK, opacity: 0.8 },
  { pixels: 5, colour: '#8fefff', opacity: 1 },
];
const REACH = TABLE.length / 2 + 0.25;

/** The height to beat: a glowing string down the length of the table, with an arrow at each end. */
export function Bar({ view, height }: { view: View; height: number }): ReactNode {
  const end = (index: number): Point => ({ x: 0, y: height, z: index ? REACH : -REACH });
  return (
    <>
      {GLOW.map(({ pixels, colour, opacity }, coat) => (
        <Meshes
          key={pixels}
          geometry={rod()}
          material={tint(colour, opacity)}
          order={ORDER.bar + coat}
          arrange={() => (mesh) => span(mesh, view, end(0), end(1), pixels)}
        />
      ))}
      <Meshes
        count={2}
        geometry={card()}
        material={chevron()}
        order={ORDER.arrow}
        arrange={() => (mesh, index, camera) => face(mesh, camera, view, end(index), 42)}
      />
    </>
  );
}
