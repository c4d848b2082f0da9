import { between, seeded } from '#shared/random.ts';
import type { ReactNode } from 'react';
import { sign } from '../../../../scene/materials.ts';
import { painted } from '../../../../scene/paint.ts';
import { Flat } from './parts.tsx';

const boards = painted(sign(), 512, 256, (brush) => {
  const random = seeded('fence');
  brush.rectangle(0, 30, 512, 226, '#1d1220');
  for (let x = 0; x < 512; x += 512 / 22) {
    const colour = `hsl(${between(random, 16, 26)} 42% ${between(random, 31, 39)}%)`;
    brush.shape(`M${x} 256V${between(random, 12, 16)}l5-7h11l5 7V256z`, colour);
    for (let grain = 0; grain < 7; grain++) {
      brush.rectangle(x + random() * 20, between(random, 20, 200), 1, between(random, 30, 120), '#2a141028');
    }
    for (const y of [52, 200]) brush.disc(x + 10, y, 1.3, '#21141a');
  }
  brush.context.globalCompositeOperation = 'source-atop';
  brush.rectangle(0, 0, 512, 256, brush.fade(0, 256, ['#ffb05030', '#2a183848', '#140f28c0']));
  for (let x = 0; x < 512; x += 2) {
    const colour = `hsl(140 32% ${between(random, 9, 16)}%)`;
    brush.shape(`M${x} 256l${between(random, -4, 7)} ${between(random, -26, -8)}L${x + 4} 256z`, colour);
  }
});

export function Fence(): ReactNode {
  return (
    <>
      {[-4.4, -0.8, 2.8, 6.4].map((x) => (
        <Flat key={x} material={boards} at={[x, 0, -5]} size={[3.6, 1.8]} rotation-y={0} renderOrder={-7} />
      ))}
      {[-3.2, 5.8].map((z) => (
        <Flat key={z} material={boards} at={[-6.2, 0, z]} size={[3.6, 1.8]} rotation-y={Math.PI / 2} renderOrder={-7} />
      ))}
    </>
  );
}
