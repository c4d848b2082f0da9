import { range } from '#shared/lists.ts';
import type { ReactNode } from 'react';
import { CatmullRomCurve3, TubeGeometry, Vector3 } from 'three';
import type { Point } from '../../../../scene/shot.ts';
import { glowing, tint } from '../signs.ts';
import { Block, Flat } from './parts.tsx';

const CORNER: Point = [-6, 4.7, -4.8];
const MIDDLE: Point = [-0.3, 4.7, -4.85];
const RIGHT: Point = [4.4, 4.2, -4.8];
const EAVE: Point = [-6.1, 3.9, -1.7];

const BULB_SPACING = 0.55;

/** A wire that sags between two points, and the places of its bulbs. */
function hang(from: Point, to: Point): { wire: TubeGeometry; bulbs: Vector3[] } {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const sag = 0.085 * start.distanceTo(end);
  const pointAt = (share: number): Vector3 =>
    new Vector3(0, -4 * sag * share * (1 - share), 0).add(start.clone().lerp(end, share));
  const path = new CatmullRomCurve3(range(9).map((step) => pointAt(step / 8)));
  const bulbs = path.getSpacedPoints(Math.round(path.getLength() / BULB_SPACING)).slice(1, -1);
  return { wire: new TubeGeometry(path, 24, 0.009, 4), bulbs };
}

const STRINGS = [
  hang(CORNER, MIDDLE),
  hang(MIDDLE, RIGHT),
  hang([-6.05, 3.4, 4], EAVE),
  hang(EAVE, CORNER),
  hang(MIDDLE, [4.4, 4.9, 1]),
  hang(EAVE, [-0.4, 5, 4.2]),
];

// Amber rather than white, so that no bulb is taken for the die.
const bulb = glowing(
  '#ffedb8',
  '#ffd77a',
  '#ffab4070',
  '#ff9a3844',
  '#ff903028',
  '#ff903016',
  '#ff90300a',
  '#ff903000',
);

export function StringLights(): ReactNode {
  return (
    <>
      {[CORNER, MIDDLE, RIGHT].map(([x, y, z]) => (
        <Block key={x} at={[x, y / 2, z]} size={[0.08, y + 0.1, 0.08]} colour="#6b4630" />
      ))}
      {STRINGS.map(({ wire }) => (
        <mesh key={wire.id} geometry={wire} material={tint('#171226')} />
      ))}
      {STRINGS.flatMap(({ bulbs }) => bulbs).map(({ x, y, z }) => (
        <Flat key={`${x}/${z}`} material={bulb} at={[x, y - 0.305, z]} size={[0.5, 0.5]} renderOrder={1} />
      ))}
    </>
  );
}
