import type { ReactNode } from 'react';
import { keep } from '../../../../scene/keep.ts';
import { disc, paint, type Brush } from '../../../../scene/paint.ts';
import { tile } from '../../../../scene/shapes.ts';
import { haze, sign } from '../signs.ts';
import { Block, fade, Flat, rectangle } from './parts.tsx';

const TRIM = '#b9a5ad';

function litWindow(brush: Brush, x: number, y: number, width: number, height: number): void {
  Object.assign(brush, { shadowColor: '#ffa640', shadowBlur: 46 });
  rectangle(brush, x - 8, y - 8, width + 16, height + 16, TRIM);
  brush.shadowBlur = 0;
  rectangle(brush, x, y, width, height, fade(brush, y, y + height, '#ffdf94', '#f79c42'));
  brush.fillStyle = '#c9583a99';
  for (const [edge, way] of [
    [x, 1],
    [x + width, -1],
  ] as const) {
    brush.fill(
      new Path2D(
        `M${edge} ${y}h${way * width * 0.36}q0 ${height * 0.5} ${-way * width * 0.27} ${height * 0.65}V${y + height}H${edge}z`,
      ),
    );
  }
  rectangle(brush, x + width / 2 - 3, y, 6, height, '#5a3a3c');
  rectangle(brush, x, y + height * 0.45, width, 5, '#5a3a3c');
  rectangle(brush, x - 15, y + height + 6, width + 30, 9, '#d9b9a5');
}

const gable = keep(() =>
  sign(
    paint(768, 768, (brush) => {
      brush.fillStyle = fade(brush, 0, 768, '#272a52', '#41466e', '#5c5570', '#2c2a48');
      brush.fill(new Path2D('M36 768V270L384 40 732 270V768z'));
      brush.globalCompositeOperation = 'source-atop';
      for (let y = 40; y < 768; y += 19) rectangle(brush, 0, y, 768, 3, '#12102c60');
      for (const x of [36, 718]) rectangle(brush, x, 260, 14, 508, '#8a7f9c');
      brush.globalCompositeOperation = 'source-over';
      for (const [strokeStyle, lineWidth, drop] of [
        ['#8a7f9c', 16, 14],
        ['#1a1530', 20, 0],
      ] as const) {
        Object.assign(brush, { strokeStyle, lineWidth });
        brush.stroke(new Path2D(`M12 ${276 + drop}L384 ${28 + drop} 756 ${276 + drop}`));
      }
      litWindow(brush, 334, 190, 100, 120);
      litWindow(brush, 100, 480, 140, 150);
      litWindow(brush, 540, 480, 130, 150);
      litWindow(brush, 330, 470, 116, 260);
      disc(brush, 488, 490, 10, '#ffe2a0');
    }),
  ),
);

/** The back of the house, with a step at its door and the light that falls from it. */
export function House(): ReactNode {
  return (
    <>
      <Flat material={gable()} at={[-6.15, 0, 1.2]} width={6.4} height={6.2} turn={Math.PI / 2} order={-6} />
      <Block at={[-5.8, 0.12, 1.2]} size={[0.7, 0.24, 1.7]} colour="#b98858" />
      <Block at={[-5.3, 0.05, 1.2]} size={[0.36, 0.1, 1.7]} colour="#b98858" />
      <mesh
        geometry={tile()}
        material={haze('#b8862e')}
        position={[-4.9, 0.01, 1.1]}
        scale={[3.6, 1, 4]}
        renderOrder={-6}
      />
    </>
  );
}
