import type { ReactNode } from 'react';
import { otherTeam, teamOf, type Team } from '#shared/games/beer-die/teams.ts';
import { TABLE } from '#shared/physics/toss/pitch.ts';
import { between, seeded } from '#shared/random.ts';
import { keep } from '../../../scene/keep.ts';
import { letter, paint } from '../../../scene/paint.ts';
import { tile } from '../../../scene/shapes.ts';
import { INK, sign } from './signs.ts';
import { TEAM_COLOURS } from './teams.ts';
import { ORDER } from './view.ts';

const BAND = 0.22;
/** From the tally marks to the name, past the cup. */
const NAME_INSET = 0.42;
/** More plunks than fit are written as a number. */
const MOST_MARKS = 15;

/** One coat, thin enough in places to show the plywood. */
const coat = keep((colour: string) =>
  sign(
    paint(256, 48, (brush) => {
      const random = seeded('coat');
      brush.fillStyle = `${colour}d8`;
      brush.fillRect(0, 0, 256, 48);
      brush.globalCompositeOperation = 'destination-out';
      for (let streak = 0; streak < 90; streak++) {
        brush.globalAlpha = random() * 0.16;
        brush.fillRect(random() * 300 - 44, random() * 48, between(random, 20, 90), 1);
      }
    }),
  ),
);

/** A player's corner of the table: the name that they go by, over their plunks. */
export interface Tally {
  dieName?: string;
  plunks: number;
}

const signature = keep((name: string) =>
  sign(paint(512, 96, (brush) => letter(brush, name, 256, 48, Math.min(84, 780 / name.length), '#fff3dc'))),
);

const tally = keep((count: number, fromRight: boolean) =>
  sign(
    paint(256, 96, (brush) => {
      if (count > MOST_MARKS) return letter(brush, String(count), 128, 48, 80, INK);
      if (fromRight) brush.setTransform(-1, 0, 0, 1, 256, 0);
      Object.assign(brush, { strokeStyle: INK, lineWidth: 7 });
      for (let mark = 0; mark < count; mark++) {
        const left = 18 + Math.floor(mark / 5) * 82;
        const x = left + (mark % 5) * 16;
        const wobble = 2 * Math.sin(mark * 7);
        brush.stroke(new Path2D(mark % 5 === 4 ? `M${left - 9} 68l66-40` : `M${x} ${18 + wobble}l${wobble} 60`));
      }
    }),
  ),
);

/** The paint that changes: each team's colour at its end, and each player's plunks at their corner. */
export function Ends({ height, near, tallies }: { height: number; near: Team; tallies: Tally[] }): ReactNode {
  const zOf = (team: Team): number => ((team === near ? 1 : -1) * (TABLE.length - BAND)) / 2;
  return (
    <group position-y={height + 0.002}>
      {[near, otherTeam(near)].map((team) => (
        <mesh
          key={team}
          geometry={tile()}
          material={coat(TEAM_COLOURS[team])}
          position-z={zOf(team)}
          scale={[TABLE.width, 1, BAND]}
          renderOrder={ORDER.paint}
        />
      ))}
      {tallies.map(({ dieName, plunks }, player) => (
        <group key={player} position={[player % 2 ? 0.32 : -0.32, 0, zOf(teamOf(player))]}>
          {plunks > 0 && (
            <mesh
              geometry={tile()}
              material={tally(plunks, player % 2 === 1)}
              scale={[0.52, 1, 0.195]}
              renderOrder={ORDER.mark}
            />
          )}
          {dieName && (
            <mesh
              geometry={tile()}
              material={signature(dieName)}
              position-z={teamOf(player) === near ? -NAME_INSET : NAME_INSET}
              scale={[0.56, 1, 0.105]}
              renderOrder={ORDER.mark}
            />
          )}
        </group>
      ))}
    </group>
  );
}
