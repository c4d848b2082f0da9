import type { Player } from '#shared/engine/rules.ts';
import { HAND_RADIUS, handPlane } from '#shared/games/beer-die/rally/hands.ts';
import type { Spot } from '#shared/games/beer-die/rally/plays.ts';
import type { Chance } from '#shared/games/beer-die/rally/types.ts';
import { teamOf } from '#shared/games/beer-die/teams.ts';
import { keep } from '../../../scene/keep.ts';
import type { Drawing } from '../../../scene/Meshes.tsx';
import { sight } from './shots.ts';
import { CHALK, emblem, GOLD, INK, ring, shadow, target } from './signs.ts';
import { TEAM_COLOURS } from './teams.ts';
import { billboard, decal, ORDER, type YardView } from './view.ts';

type HandPose = 'open' | 'closed' | 'foot';

export interface Hand {
  player: Player;
  at: Spot;
  pose: HandPose;
}

/** A ring's tile is this many times as wide as its radius. */
const RING_TILE = 128 / 56;
const GLOVE = { metres: 0.25, leastPixels: 72 };
const TARGET_WIDTH = 0.26;

/** Each pose is a few fat strokes, from back to front. */
const STROKES: Record<HandPose, [path: string, width: number][]> = {
  open: [
    ['M-18 8-31-30M-8 2-12-46M7 2 9-50M19 8 29-40M16 34 47 7', 14],
    ['M-3 14H3V26H-3Z', 46],
    ['M-13 53H13', 13],
  ],
  closed: [
    ['M-24 0V-15M-8 0V-21M8 0V-22M24 0V-18M22 24 37 4', 17],
    ['M-7 10H7V18H-7Z', 46],
    ['M-14 46H14', 14],
  ],
  foot: [
    ['M0 38V0M-3-8 0-32', 40],
    ['M0-4V-20', 52],
  ],
};

/** What is drawn on top in ink: knuckles, a cuff, a toecap and laces. */
const DETAILS: Record<HandPose, string> = {
  open: 'M-18 47H18',
  closed: 'M-16-18V-9M0-22V-11M16-20V-9M-19 40H19',
  foot: 'M-22-30Q0-42 22-30M-9-22H9M-9-14H9M-9-6H9',
};

/** A player's hand or shoe in their team's colour, with their number on it. */
const glove = keep((player: Player, pose: HandPose) =>
  emblem(256, (brush) => {
    for (const [path, width] of STROKES[pose]) brush.stroke(path, width + 7, INK);
    for (const [path, width] of STROKES[pose]) brush.stroke(path, width, TEAM_COLOURS[teamOf(player)]);
    brush.stroke(DETAILS[pose], 3, INK);
    brush.letter(String(player + 1), 0, pose === 'foot' ? 24 : 17, 44, INK);
  }),
);

/** A hand, the ring that it can reach, and its shadow. */
export function drawHand(view: YardView, { player, at, pose }: Hand): Drawing {
  const point = { ...at, y: handPlane(view.pitch) };
  const pixels = Math.max(GLOVE.leastPixels, GLOVE.metres / sight(view.shot, point).pixel);
  return [
    // Level with the table, because on the grass the table would hide it.
    decal(shadow, ORDER.mark, { ...at, y: view.pitch.height }, 0.32),
    decal(ring(TEAM_COLOURS[teamOf(player)], 4), ORDER.reach, point, RING_TILE * HAND_RADIUS),
    billboard(view, glove(player, pose), ORDER.hand, point, pixels),
  ];
}

/** Where the die can be played, and a ring that closes on that place at the moment to press. */
export function drawChance({ at, opens, time }: Chance, now: number): Drawing {
  // It lingers, so that a late press can see by how much.
  if (now < opens || now >= time + 0.08) return [];
  const left = Math.max(0, (time - now) / Math.max(0.001, time - opens));
  return [
    decal(target(GOLD), ORDER.trail, at, TARGET_WIDTH),
    decal(ring(CHALK, 3), ORDER.trail, at, TARGET_WIDTH * (54 / 56 + 2.2 * left)),
  ];
}
