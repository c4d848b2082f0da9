import { range } from '#shared/lists.ts';
import { BackSide, MeshMatcapMaterial, type Object3D, type Vector3 } from 'three';
import { cube, spots } from '../../../scene/die.ts';
import { overlay, sign } from '../../../scene/materials.ts';
import { partOf, type Drawing } from '../../../scene/Meshes.tsx';
import { glow } from '../../../scene/paint.ts';
import { dieAt, touchesBy, type ThrowInView } from './legs.ts';
import { sight, TOO_CLOSE } from './shots.ts';
import { CHALK, footprint, INK, spark, tint } from './signs.ts';
import { below, billboard, decal, ORDER, rod, type YardView } from './view.ts';

const TRAIL = { links: 12, seconds: 0.2, pixels: 13 };
const FLASH_SECONDS = 0.16;

// Lit by no lamp, so it is the brightest thing wherever it flies. Transparent only to take its turn among the signs.
const ivory = new MeshMatcapMaterial({
  matcap: glow('#ffffff', '#ffffff', '#fffdf4', '#eee4d4', '#c9bcb4'),
  toneMapped: false,
  transparent: true,
});
const largerCube = cube.clone().scale(1.13, 1.13, 1.13);
const outline = overlay({ color: INK, side: BackSide });

// It shines through the table, so a die that has fallen behind it is not lost.
const halo = sign({ map: glow(`${CHALK}e0`, `${CHALK}58`, `${CHALK}18`, `${CHALK}00`), depthTest: false });

/** The die as a body is posed, with a halo, and a plumb line to a mark straight below it. */
export function drawDie(view: YardView, body: Object3D): Drawing {
  const floor = below(body.position, view.pitch);
  const inShot = sight(view.shot, body.position).depth > TOO_CLOSE;
  return [
    decal(footprint, ORDER.mark, floor, 40 * sight(view.shot, floor).pixel),
    rod(view, tint(CHALK, 0.22), ORDER.mark, [body.position, floor], 2),
    billboard(view, halo, ORDER.halo, body.position, 96),
    inShot && partOf(body, largerCube, outline, ORDER.outline),
    inShot && partOf(body, cube, ivory, ORDER.die),
    inShot && partOf(body, spots, tint(INK), ORDER.pips),
  ];
}

/** The die in flight, its trail, and a flash where it strikes a cup. */
export function drawThrow(thrown: ThrowInView, time: number): Drawing {
  const { view, legs } = thrown;
  const wasAt = (link: number): Vector3 => dieAt(thrown, time - (link / TRAIL.links) * TRAIL.seconds).position;
  const trail = range(TRAIL.links).map((link) => {
    const pixels = TRAIL.pixels * (1 - link / TRAIL.links);
    return rod(view, tint('#ffdf8e'), ORDER.trail, [wasAt(link), wasAt(link + 1)], pixels);
  });
  const struck = touchesBy(legs, time).findLast(({ what }) => what === 'cup')?.time ?? -Infinity;
  const age = (time - struck) / FLASH_SECONDS;
  const pixels = 110 * Math.sin(Math.PI * Math.sqrt(age));
  const flash = age < 1 && billboard(view, spark, ORDER.halo, dieAt(thrown, struck).position, pixels);
  return [...drawDie(view, dieAt(thrown, time)), ...trail, flash];
}
