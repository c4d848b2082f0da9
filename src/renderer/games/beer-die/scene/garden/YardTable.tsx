import { CUP_SPOTS, TABLE } from '#shared/physics/toss/pitch.ts';
import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { BoxGeometry } from 'three';
import { curve, painted, type Brush } from '../../../../scene/paint.ts';
import { Solid } from '../../../../scene/Scenery.tsx';
import { tile } from '../../../../scene/shapes.ts';
import type { Point } from '../../../../scene/shot.ts';
import { Block, CORNERS, dusky, matte, Shade, SIDES } from './parts.tsx';

const { width: WIDTH, length: LENGTH, thickness: THICKNESS } = TABLE;
const PIXELS_A_METRE = 440;
const NAVY = '#27478c';
const CREAM = '#ecdcb4';

/** Plywood's grain, which shows through the paint. */
function grain(brush: Brush): void {
  const random = seeded('plywood');
  for (let x = -WIDTH / 2 - 0.1; x < WIDTH / 2 + 0.1; x += between(random, 0.004, 0.016)) {
    const sway = (z: number): number => 0.035 * Math.sin(z * 2.6 + x * 5) + 0.01 * Math.sin(z * 8 + x * 13);
    const fibre = curve(-LENGTH / 2, LENGTH / 2 + 0.05, 0.05, (z) => [x + sway(z), z]);
    const width = between(random, 0.001, 0.005);
    const colour = random() < 0.6 ? `rgb(40 16 0 / ${random() * 0.2})` : `rgb(255 230 190 / ${random() * 0.13})`;
    brush.stroke(fibre, width, colour);
  }
  // Rings left by the cups of other evenings.
  for (let stain = 0; stain < 9; stain++) {
    brush.hoop(between(random, -0.5, 0.5), between(random, -1, 1), 0.034, 0.004, '#ffe6be22');
  }
}

function paintwork(brush: Brush): void {
  brush.rectangle(-WIDTH / 2, -LENGTH / 2, WIDTH, LENGTH, '#cf9f62');
  brush.rectangle(-0.56, -0.97, 1.12, 1.94, NAVY);
  brush.around(12, () => brush.shape('M0 0-.19 1.5H.19z', '#ffffff12'));
  brush.stroke('M-.535-.945h1.07v1.89h-1.07z', 0.008, CREAM);
  for (const { x, z } of CUP_SPOTS) {
    brush.disc(x, z, 0.095, '#182850');
    brush.hoop(x, z, 0.095, 0.01, CREAM);
  }
  brush.rectangle(-WIDTH / 2, -0.016, WIDTH, 0.032, CREAM);
  brush.disc(0, 0, 0.2, CREAM);
  brush.disc(0, 0, 0.18, '#d98a2b');
  for (const pip of [-1, 0, 1]) brush.disc(pip * 0.08, -pip * 0.08, 0.034, NAVY);
  brush.around(2, () => brush.letter('PLUNK', 0, -0.38, 0.16, '#7f9ad0'));
}

const top = painted(dusky(), WIDTH * PIXELS_A_METRE, LENGTH * PIXELS_A_METRE, (brush) => {
  brush.centre(PIXELS_A_METRE);
  paintwork(brush);
  grain(brush);
});

const plywood = new BoxGeometry(WIDTH, THICKNESS, LENGTH);

function Trestle({ z, height }: { z: number; height: number }): ReactNode {
  return (
    <group position-z={z}>
      <Block at={[0, height - 0.05, 0]} size={[1.1, 0.09, 0.06]} colour="#e0aa68" />
      {SIDES.map((side) => (
        <Block key={side} at={[side * 0.47, height * 0.4, 0]} size={[0.025, 0.08, height * 0.4]} colour="#d09858" />
      ))}
      {CORNERS.map(([side, end], leg) => {
        const at: Point = [side * 0.44, height / 2 - 0.02, end * height * 0.15];
        return <Block key={leg} at={at} size={[0.045, height, 0.08]} rotation-x={-end * 0.27} colour="#e0aa68" />;
      })}
    </group>
  );
}

/** A sheet of painted plywood on two trestles. */
export function YardTable({ height }: { height: number }): ReactNode {
  return (
    <>
      <Shade width={2.6} length={4.2} />
      <Shade width={1.9} length={3.3} />
      <group position-y={height - THICKNESS / 2 - 0.002}>
        <Solid geometry={plywood} material={matte('#ffd9a0')} />
      </group>
      <mesh geometry={tile} material={top} position-y={height} scale={[WIDTH, 1, LENGTH]} />
      {SIDES.map((end) => (
        <Trestle key={end} z={end * 0.78} height={height - THICKNESS} />
      ))}
    </>
  );
}
