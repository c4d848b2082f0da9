import { AdditiveBlending, MeshMatcapMaterial } from 'three';
import { keep } from '../../../scene/keep.ts';
import { overlay } from '../../../scene/materials.ts';
import { glow, paint } from '../../../scene/paint.ts';

export const GOLD = '#e0b45c';

/** A shiny surface with the lamp's highlight painted in, which costs far less than working one out. */
function sheen(...shades: string[]): MeshMatcapMaterial {
  const matcap = paint(128, 128, (brush) => {
    const fade = brush.context.createRadialGradient(50, 38, 0, 62, 60, 72);
    for (const [index, shade] of shades.entries()) fade.addColorStop((index / (shades.length - 1)) ** 1.4, shade);
    brush.disc(64, 64, 96, fade);
  });
  return new MeshMatcapMaterial({ matcap });
}

export const brass = sheen('#fff8d8', '#f0c565', '#b07c24', '#4c2c0a', '#a87428');
export const leather = sheen('#d9806c', '#9c2c2c', '#6e161c', '#400a10', '#1c0406');
export const mahogany = sheen('#b8764a', '#5c2814', '#38160b', '#200b06', '#100503');
export const china = sheen('#ffffff', '#f4ead4', '#dcccac', '#a08868', '#584430');

const lamplight = glow('#ffc070', '#ffa04890', '#ff882038', '#ff780010', '#ff700000');

/** Lamplight, to lay over whatever it falls on. */
export const warmth = keep((opacity: number) => overlay({ map: lamplight, opacity, blending: AdditiveBlending }));

/** The soft dark patch under a thing. */
export const gloom = overlay({ map: glow('#080202d0', '#080202c0', '#08020290', '#08020200') });
