import { nth, range } from '#shared/lists.ts';
import { TABLE, type Point } from '#shared/physics/toss/pitch.ts';
import type { Drawing } from '../../../scene/Meshes.tsx';
import { dieAt, type ThrowInView } from './legs.ts';
import { bead, CHALK, GOLD, target, tint } from './signs.ts';
import { below, billboard, decal, ORDER, rod, type YardView } from './view.ts';

export interface Reviewing {
  landing?: Point;
  bounds: boolean;
}

const DOTS = 90;
const DASHES = 7;
const DASH = 0.19;

/** The dashes that run out at 45 degrees from the far corner on one side. */
function boundary(view: YardView, side: number): Drawing {
  const out = (dash: number): Point => ({
    x: side * (TABLE.width / 2 + dash * DASH),
    y: view.pitch.height,
    z: -TABLE.length / 2 - dash * DASH,
  });
  return range(DASHES).map((dash) => rod(view, tint(CHALK), ORDER.mark, [out(dash), out(dash + 0.65)], 7));
}

/** What a replay adds: the bounds, where the die landed, and the path so far. */
export function drawReview(thrown: ThrowInView, { landing, bounds }: Reviewing, time: number): Drawing {
  const { view, legs } = thrown;
  const { start, flight } = nth(legs, legs.length - 1);
  const moments = range(DOTS).map((dot) => (dot / DOTS) * (start + flight.seconds));
  const path = moments.filter((moment) => moment < time).map((moment) => dieAt(thrown, moment).position);
  return [
    ...(bounds ? [...boundary(view, -1), ...boundary(view, 1)] : []),
    landing && decal(target(CHALK), ORDER.mark, below(landing, view.pitch), 0.24),
    ...path.map((at) => billboard(view, bead(GOLD), ORDER.trail, at, 12)),
  ];
}
