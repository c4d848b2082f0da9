import type { ReactNode } from 'react';
import { CatmullRomCurve3, TubeGeometry, Vector3 } from 'three';
import { nth, range } from '#shared/lists.ts';
import { keep } from '../../../../scene/keep.ts';
import { glow } from '../../../../scene/paint.ts';
import type { Point } from '../../../../scene/shot.ts';
import { card, sign, tint } from '../signs.ts';
import { Block, TO_CAMERA } from './parts.tsx';

const CORNER: Point = [-6, 4.7, -4.8];
const MIDDLE: Point = [-0.3, 4.7, -4.85];
const RIGHT: Point = [4.4, 4.2, -4.8];
const EAVE: Point = [-6.1, 3.9, -1.7];

const STRINGS: [from: Point, to: Point][] = [
  [CORNER, MIDDLE],
  [MIDDLE, RIGHT],
  [[-6.05, 3.4, 4], EAVE],
  [EAVE, CORNER],
  [MIDDLE, [4.4, 4.9, 1]],
  [EAVE, [-0.4, 5, 4.2]],
];
const BULB_SPACING = 0.55;

const curveOf = keep((string: number) => {
  const [from, to] = nth(STRINGS, string);
  const start = new Vector3(...from);
  const end = new Vector3(...to);
  const sag = 0.085 * start.distanceTo(end);
  const hang = (share: number): Vector3 =>
    start
      .clone()
      .lerp(end, share)
      .sub({ x: 0, y: 4 * sag * share * (1 - share), z: 0 });
  return new CatmullRomCurve3(range(9).map((step) => hang(step / 8)));
});

const wire = keep((string: number) => new TubeGeometry(curveOf(string), 24, 0.009, 4));

// Amber rather than white, so that no bulb is taken for the die.
const bulb = keep(() =>
  sign(glow('#ffedb8', '#ffd77a', '#ffab4070', '#ff9a3844', '#ff903028', '#ff903016', '#ff90300a', '#ff903000')),
);

export function StringLights(): ReactNode {
  return (
    <>
      {[CORNER, MIDDLE, RIGHT].map(([x, y, z]) => (
        <Block key={x} at={[x, y / 2, z]} size={[0.08, y + 0.1, 0.08]} colour="#6b4630" />
      ))}
      {range(STRINGS.length).map((string) => {
        const curve = curveOf(string);
        return (
          <group key={string}>
            <mesh geometry={wire(string)} material={tint('#171226', 1)} />
            {curve
              .getSpacedPoints(Math.round(curve.getLength() / BULB_SPACING))
              .slice(1, -1)
              .map(({ x, y, z }) => (
                <mesh
                  key={`${x}/${z}`}
                  geometry={card()}
                  material={bulb()}
                  position={[x, y - 0.055, z]}
                  rotation-y={TO_CAMERA}
                  scale={0.5}
                  renderOrder={1}
                />
              ))}
          </group>
        );
      })}
    </>
  );
}
