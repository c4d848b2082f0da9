import type { ReactNode } from 'react';
import { sign } from '../../../../scene/materials.ts';
import { painted, type Brush } from '../../../../scene/paint.ts';
import { tile } from '../../../../scene/shapes.ts';
import { haze } from '../signs.ts';
import { Block, Flat } from './parts.tsx';

const TRIM = '#b9a5ad';

function litWindow(brush: Brush, x: number, y: number, width: number, height: number): void {
  Object.assign(brush.context, { shadowColor: '#ffa640', shadowBlur: 46 });
  brush.rectangle(x - 8, y - 8, width + 16, height + 16, TRIM);
  brush.context.shadowBlur = 0;
  brush.rectangle(x, y, width, height, brush.fade(y, y + height, ['#ffdf94', '#f79c42']));
  const curtain = (edge: number, across: number): string =>
    `M${edge} ${y}h${across * 0.36}q0 ${height * 0.5} ${-across * 0.27} ${height * 0.65}V${y + height}H${edge}z`;
  brush.shape(curtain(x, width), '#c9583a99');
  brush.shape(curtain(x + width, -width), '#c9583a99');
  brush.rectangle(x + width / 2 - 3, y, 6, height, '#5a3a3c');
  brush.rectangle(x, y + height * 0.45, width, 5, '#5a3a3c');
  brush.rectangle(x - 15, y + height + 6, width + 30, 9, '#d9b9a5');
}

const gable = painted(sign(), 768, 768, (brush) => {
  brush.shape('M36 768V270L384 40 732 270V768z', brush.fade(0, 768, ['#272a52', '#41466e', '#5c5570', '#2c2a48']));
  brush.context.globalCompositeOperation = 'source-atop';
  for (let y = 40; y < 768; y += 19) brush.rectangle(0, y, 768, 3, '#12102c60');
  for (const x of [36, 718]) brush.rectangle(x, 260, 14, 508, '#8a7f9c');
  brush.context.globalCompositeOperation = 'source-over';
  // The roof, over its bargeboard.
  brush.stroke('M12 290 384 42 756 290', 16, '#8a7f9c');
  brush.stroke('M12 276 384 28 756 276', 20, '#1a1530');
  litWindow(brush, 334, 190, 100, 120);
  litWindow(brush, 100, 480, 140, 150);
  litWindow(brush, 540, 480, 130, 150);
  litWindow(brush, 330, 470, 116, 260);
  brush.disc(488, 490, 10, '#ffe2a0');
});

const doorLight = haze('#b8862e');

/** The back of the house, with a step at its door and the light that falls from it. */
export function House(): ReactNode {
  return (
    <>
      <Flat material={gable} at={[-6.15, 0, 1.2]} size={[6.4, 6.2]} rotation-y={Math.PI / 2} renderOrder={-6} />
      <Block at={[-5.8, 0.12, 1.2]} size={[0.7, 0.24, 1.7]} colour="#b98858" />
      <Block at={[-5.3, 0.05, 1.2]} size={[0.36, 0.1, 1.7]} colour="#b98858" />
      <mesh geometry={tile} material={doorLight} position={[-4.9, 0.01, 1.1]} scale={[3.6, 1, 4]} renderOrder={-6} />
    </>
  );
}
