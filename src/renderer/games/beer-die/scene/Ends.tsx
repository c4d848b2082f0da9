import type { ReactNode } from 'react';
import { otherTeam, PLAYERS, teamOf, type Team } from '@shared/games/beer-die/teams';
import { TABLE } from '@shared/physics/toss/pitch';
import { between, seeded } from '@shared/random';
import { keep } from '../../../scene/keep';
import { letter, paint } from '../../../scene/paint';
import { tile } from '../../../scene/shapes';
import { INK, sign } from './signs';
import { TEAM_COLOURS } from './teams';
import { ORDER } from './view';

const BAND = 0.22;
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
export function Ends({ height, near, tallies }: { height: number; near: Team; tallies: number[] }): ReactNode {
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
      {PLAYERS.map((player) => (
        <mesh
          key={player}
          geometry={tile()}
          material={tally(tallies[player] ?? 0, player % 2 === 1)}
          visible={Boolean(tallies[player])}
          position={[player % 2 ? 0.32 : -0.32, 0, zOf(teamOf(player))]}
          scale={[0.52, 1, 0.195]}
          renderOrder={ORDER.mark}
        />
      ))}
    </group>
  );
}
