import { range } from '#shared/lists.ts';
import { TABLE } from '#shared/physics/toss/pitch.ts';
import { Object3D } from 'three';
import type { Drawing } from '../../../scene/Meshes.tsx';
import { alongArc, hangTime, type Aiming } from './arc.ts';
import { drawDie } from './die.ts';
import { DIE_PIXELS } from './legs.ts';
import { sight } from './shots.ts';
import { bead, CHALK, chevron, cross, GOLD, INK, target, tint } from './signs.ts';
import { billboard, decal, ORDER, rod, type YardView } from './view.ts';

const DOTS = 26;
/** How much of the arc is drawn when its landing is for the thrower to judge. */
const HINTED = 0.68;

const BAR_COATS = [
  { pixels: 22, colour: '#5fe0ff', opacity: 0.3 },
  { pixels: 10, colour: INK, opacity: 0.8 },
  { pixels: 5, colour: '#8fefff', opacity: 1 },
];
const BAR_END = TABLE.length / 2 + 0.25;

/** The die in the hand and the way that it would fly: in dots, or in crosses if that is too flat. */
export function drawAim(view: YardView, aiming: Aiming): Drawing {
  const { position, legal, showLanding } = aiming;
  const die = new Object3D();
  die.position.copy(position);
  die.rotation.set(0.5, 0.1, 0.3);
  die.scale.setScalar(1.2 * DIE_PIXELS * sight(view.shot, position).pixel);

  const seconds = hangTime(aiming, view.pitch);
  const dots = range(DOTS).map((dot) => {
    const share = (dot + 1) / (DOTS + 1);
    const pixels = (showLanding ? 1 : Math.min(1, 5 * (HINTED - share) + 0.3)) * (legal ? 16 : 24);
    const shown = (showLanding || share < HINTED) && (legal || dot % 2 === 1);
    return (
      shown && billboard(view, legal ? bead(CHALK) : cross, ORDER.trail, alongArc(aiming, share * seconds), pixels)
    );
  });
  return [
    ...drawDie(view, die),
    showLanding && decal(target(GOLD), ORDER.mark, alongArc(aiming, seconds), 0.4),
    ...dots,
  ];
}

/** The height to beat: a glowing string down the length of the table, with an arrow at each end. */
export function drawBar(view: YardView, height: number): Drawing {
  const far = { x: 0, y: height, z: -BAR_END };
  const near = { ...far, z: BAR_END };
  return [
    ...BAR_COATS.map(({ pixels, colour, opacity }, coat) =>
      rod(view, tint(colour, opacity), ORDER.bar + coat, [far, near], pixels),
    ),
    ...[far, near].map((end) => billboard(view, chevron, ORDER.arrow, end, 42)),
  ];
}
