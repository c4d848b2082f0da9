import { endOf, sideOf } from '#shared/games/beer-die/rally/table.ts';
import { otherTeam, teamOf, type Team } from '#shared/games/beer-die/teams.ts';
import { TABLE, type Point } from '#shared/physics/toss/pitch.ts';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { sign } from '../../../scene/materials.ts';
import type { Drawing } from '../../../scene/Meshes.tsx';
import { painted } from '../../../scene/paint.ts';
import { INK } from './signs.ts';
import { TEAM_COLOURS } from './teams.ts';
import { decal, ORDER } from './view.ts';

const BAND = 0.22;
/** From the tally marks to the name, past the cup. */
const NAME_INSET = 0.42;
/** More plunks than fit are written as a number. */
const MOST_MARKS = 15;

/** One coat, thin enough in places to show the plywood. */
const coat = keep((colour: string) =>
  painted(sign(), 256, 48, (brush) => {
    const random = seeded('coat');
    brush.rectangle(0, 0, 256, 48, `${colour}d8`);
    brush.context.globalCompositeOperation = 'destination-out';
    for (let streak = 0; streak < 90; streak++) {
      brush.context.globalAlpha = random() * 0.16;
      brush.context.fillRect(random() * 300 - 44, random() * 48, between(random, 20, 90), 1);
    }
  }),
);

/** A player's corner of the table: the name that they go by, over their plunks. */
export interface Tally {
  dieName?: string;
  plunks: number;
}

const signature = keep((name: string) =>
  painted(sign(), 512, 96, (brush) => brush.letter(name, 256, 48, Math.min(84, 780 / name.length), '#fff3dc')),
);

const tally = keep((count: number, fromRight: boolean) =>
  painted(sign(), 256, 96, (brush) => {
    if (count > MOST_MARKS) return brush.letter(String(count), 128, 48, 80, INK);
    if (fromRight) brush.context.setTransform(-1, 0, 0, 1, 256, 0);
    for (let mark = 0; mark < count; mark++) {
      const left = 18 + Math.floor(mark / 5) * 82;
      const x = left + (mark % 5) * 16;
      const wobble = 2 * Math.sin(mark * 7);
      brush.stroke(mark % 5 === 4 ? `M${left - 9} 68l66-40` : `M${x} ${18 + wobble}l${wobble} 60`, 7, INK);
    }
  }),
);

/** The paint that changes: each team's colour at its end, and each player's plunks at their corner. */
export function drawEnds(height: number, near: Team, tallies: Tally[]): Drawing {
  const endAt = (team: Team, x: number, inset = 0): Point => ({
    x,
    y: height - 0.001,
    z: endOf(near, team) * ((TABLE.length - BAND) / 2 - inset),
  });
  const bands = [near, otherTeam(near)].map((team) =>
    decal(coat(TEAM_COLOURS[team]), ORDER.paint, endAt(team, 0), TABLE.width, BAND),
  );
  const corners = tallies.flatMap(({ dieName, plunks }, player) => {
    const [team, x] = [teamOf(player), sideOf(player) * 0.32];
    return [
      plunks > 0 && decal(tally(plunks, x > 0), ORDER.mark, endAt(team, x), 0.52, 0.195),
      dieName ? decal(signature(dieName), ORDER.mark, endAt(team, x, NAME_INSET), 0.56, 0.105) : undefined,
    ];
  });
  return [...bands, ...corners];
}
