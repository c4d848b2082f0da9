import type { ReactNode } from 'react';
import { BoxGeometry } from 'three';
import { CUP_SPOTS, TABLE } from '#shared/physics/toss/pitch.ts';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../../scene/keep.ts';
import { disc, hoop, letter, paint, placed, type Brush } from '../../../../scene/paint.ts';
import { Solid } from '../../../../scene/Scenery.tsx';
import { tile } from '../../../../scene/shapes.ts';
import { Block, matte, painted, rectangle, Shade } from './parts.tsx';

const { width: WIDTH, length: LENGTH, thickness: THICKNESS } = TABLE;
const PIXELS_A_METRE = 440;
const NAVY = '#27478c';
const CREAM = '#ecdcb4';
const SIDES = [-1, 1];

/** Plywood's grain, which shows through the paint. */
function grain(brush: Brush): void {
  const random = seeded('plywood');
  for (let x = -WIDTH / 2 - 0.1; x < WIDTH / 2 + 0.1; x += between(random, 0.004, 0.016)) {
    brush.beginPath();
    for (let z = -LENGTH / 2; z < LENGTH / 2 + 0.05; z += 0.05) {
      brush.lineTo(x + 0.035 * Math.sin(z * 2.6 + x * 5) + 0.01 * Math.sin(z * 8 + x * 13), z);
    }
    brush.lineWidth = between(random, 0.001, 0.005);
    brush.strokeStyle = random() < 0.6 ? `rgb(40 16 0 / ${random() * 0.2})` : `rgb(255 230 190 / ${random() * 0.13})`;
    brush.stroke();
  }
  // Rings left by the cups of other evenings.
  for (let stain = 0; stain < 9; stain++) {
    hoop(brush, between(random, -0.5, 0.5), between(random, -1, 1), 0.034, 0.004, '#ffe6be22');
  }
}

function paintwork(brush: Brush): void {
  rectangle(brush, -WIDTH / 2, -LENGTH / 2, WIDTH, LENGTH, '#cf9f62');
  rectangle(brush, -0.56, -0.97, 1.12, 1.94, NAVY);
  brush.fillStyle = '#ffffff12';
  for (let ray = 0; ray < 12; ray++) {
    placed(brush, 0, 0, (ray * Math.PI) / 6, 1, () => brush.fill(new Path2D('M0 0-.19 1.5H.19z')));
  }
  Object.assign(brush, { strokeStyle: CREAM, lineWidth: 0.008 });
  brush.strokeRect(-0.535, -0.945, 1.07, 1.89);
  for (const { x, z } of CUP_SPOTS) {
    disc(brush, x, z, 0.095, '#182850');
    hoop(brush, x, z, 0.095, 0.01, CREAM);
  }
  rectangle(brush, -WIDTH / 2, -0.016, WIDTH, 0.032, CREAM);
  disc(brush, 0, 0, 0.2, CREAM);
  disc(brush, 0, 0, 0.18, '#d98a2b');
  for (const pip of [-1, 0, 1]) disc(brush, pip * 0.08, -pip * 0.08, 0.034, NAVY);
  for (const turn of [0, Math.PI])
    placed(brush, 0, 0, turn, 1, () => letter(brush, 'PLUNK', 0, -0.38, 0.16, '#7f9ad0'));
}

const top = keep(() =>
  painted(
    paint(WIDTH * PIXELS_A_METRE, LENGTH * PIXELS_A_METRE, (brush) =>
      placed(brush, (WIDTH * PIXELS_A_METRE) / 2, (LENGTH * PIXELS_A_METRE) / 2, 0, PIXELS_A_METRE, () => {
        paintwork(brush);
        grain(brush);
      }),
    ),
  ),
);

const group = keep(() => new BoxGeometry(WIDTH, THICKNESS, LENGTH));

function Trestle({ z, height }: { z: number; height: number }): ReactNode {
  return (
    <group position-z={z}>
      <Block at={[0, height - 0.05, 0]} size={[1.1, 0.09, 0.06]} colour="#e0aa68" />
      {SIDES.flatMap((side) => [
        <Block key={side} at={[side * 0.47, height * 0.4, 0]} size={[0.025, 0.08, height * 0.4]} colour="#d09858" />,
        ...SIDES.map((leg) => (
          <Block
            key={`${side}/${leg}`}
            at={[side * 0.44, height / 2 - 0.02, leg * height * 0.15]}
            size={[0.045, height, 0.08]}
            tilt={[-leg * 0.27, 0, 0]}
            colour="#e0aa68"
          />
        )),
      ])}
    </group>
  );
}

/** A group of painted plywood on two trestles. */
export function YardTable({ height }: { height: number }): ReactNode {
  return (
    <>
      <Shade width={2.6} length={4.2} />
      <Shade width={1.9} length={3.3} />
      <group position-y={height - THICKNESS / 2 - 0.002}>
        <Solid geometry={group()} material={matte('#ffd9a0')} />
      </group>
      <mesh geometry={tile()} material={top()} position-y={height} scale={[WIDTH, 1, LENGTH]} />
      {SIDES.map((end) => (
        <Trestle key={end} z={end * 0.78} height={height - THICKNESS} />
      ))}
    </>
  );
}
