import { useMemo, type ReactNode } from 'react';
import { range } from '#shared/lists.ts';
import { TABLE, type Point } from '#shared/physics/toss/pitch.ts';
import { Meshes, type Place } from '../../../scene/Meshes.tsx';
import { tile } from '../../../scene/shapes.ts';
import { dieAt, type Showing } from './legs.ts';
import { bead, card, CHALK, GOLD, rod, target, tint } from './signs.ts';
import { face, floorUnder, lay, ORDER, span } from './view.ts';

export interface Reviewing {
  landing?: Point;
  bounds: boolean;
}

const DOTS = 90;
const DASHES = 7;
const DASH = 0.19;

/** What a replay adds: the path so far, where the die landed, and the bounds. */
export function Review({ view, legs, time, landing, bounds }: Showing & Reviewing): ReactNode {
  const path = useMemo(() => {
    const last = legs.at(-1);
    const seconds = last ? last.start + last.flight.seconds : 0;
    const moments = range(DOTS).map((dot) => (dot / DOTS) * seconds);
    return moments.map((moment) => ({ moment, at: dieAt({ view, legs, time: () => moment }, moment) }));
  }, [view, legs]);

  const dots: Place = (mesh, index, camera) => {
    const dot = path[index];
    return dot !== undefined && dot.moment < time() && face(mesh, camera, view, dot.at, 12);
  };

  const dashes: Place = (mesh, index) => {
    const side = index % 2 ? 1 : -1;
    const out = (dash: number): Point => ({
      x: side * (TABLE.width / 2 + dash * DASH),
      y: view.pitch.height,
      z: -TABLE.length / 2 - dash * DASH,
    });
    const dash = Math.floor(index / 2);
    return span(mesh, view, out(dash), out(dash + 0.65), 7);
  };

  return (
    <>
      <Meshes count={DOTS} geometry={card()} material={bead(GOLD)} order={ORDER.trail} arrange={() => dots} />
      {landing && (
        <Meshes
          geometry={tile()}
          material={target(CHALK)}
          order={ORDER.mark}
          arrange={() => (mesh) => lay(mesh, landing, floorUnder(landing, view.pitch), 0.24)}
        />
      )}
      {bounds && (
        <Meshes
          count={2 * DASHES}
          geometry={rod()}
          material={tint(CHALK, 1)}
          order={ORDER.mark}
          arrange={() => dashes}
        />
      )}
    </>
  );
}
