import { nth } from '#shared/lists.ts';
import { teamOf } from '#shared/games/beer-die/teams.ts';
import type { Player } from '#shared/engine/rules.ts';
import { keep } from '../../../scene/keep.ts';
import { letter } from '../../../scene/paint.ts';
import { emblem, INK } from './signs.ts';
import { TEAM_COLOURS } from './teams.ts';

export type HandPose = 'open' | 'closed' | 'foot';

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
export const glove = keep((player: Player, pose: HandPose) =>
  emblem((brush) => {
    const coats = [
      [INK, 7],
      [nth(TEAM_COLOURS, teamOf(player)), 0],
    ] as const;
    for (const [strokeStyle, edge] of coats) {
      for (const [path, width] of STROKES[pose]) {
        Object.assign(brush, { strokeStyle, lineWidth: width + edge });
        brush.stroke(new Path2D(path));
      }
    }
    Object.assign(brush, { strokeStyle: INK, lineWidth: 3 });
    brush.stroke(new Path2D(DETAILS[pose]));
    letter(brush, String(player + 1), 0, pose === 'foot' ? 24 : 17, 44, INK);
  }, 256),
);
