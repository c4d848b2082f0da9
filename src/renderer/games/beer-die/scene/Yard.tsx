import { ownerOf } from '#shared/games/beer-die/rally/table.ts';
import type { Chance } from '#shared/games/beer-die/rally/types.ts';
import { teamOf, type Team } from '#shared/games/beer-die/teams.ts';
import type { Leg } from '#shared/physics/toss/flight.ts';
import { CUP_SPOTS, type Pitch } from '#shared/physics/toss/pitch.ts';
import { useMemo, type ReactNode } from 'react';
import { Meshes } from '../../../scene/Meshes.tsx';
import { drawAim, drawBar } from './aiming.ts';
import type { Aiming } from './arc.ts';
import { drawChance, drawHand, type Hand } from './catching.ts';
import { drawCup } from './cups.ts';
import { drawThrow } from './die.ts';
import { drawEnds, type Tally } from './ends.ts';
import { Garden } from './garden/Garden.tsx';
import { drawReview, type Reviewing } from './review.ts';
import type { ShotName } from './shots.ts';
import { TEAM_COLOURS } from './teams.ts';
import { viewOf } from './view.ts';

export interface YardProps {
  pitch: Pitch;
  /** The team at the near end, who throw. Even players are on the left at either end. */
  near: Team;
  shot: ShotName;
  /** Each player's plunks. */
  tallies: Tally[];
  /** The height to beat, above the ground. */
  bar?: number;
  /** While someone aims. It is read every frame, and takes the place of any throw. */
  aim?: () => Aiming;
  legs?: Leg[];
  /** The throw's own time. It is read every frame. */
  time: () => number;
  chance?: Chance;
  /** Read every frame. */
  hands?: () => Hand[];
  review?: Reviewing;
  /** The die is a real one, so only the table and cups are drawn. */
  real?: boolean;
}

/** Beer Die's scene: a back yard at dusk. */
export function Yard(props: YardProps): ReactNode {
  const { pitch, near, shot, tallies, bar, aim, time, chance, hands, review, real } = props;
  const view = useMemo(() => viewOf(pitch, shot), [pitch, shot]);
  const legs = (aim || real ? undefined : props.legs) ?? [];
  const thrown = { view, legs };

  return (
    <>
      <Garden height={pitch.height} shot={shot} />
      <Meshes draw={() => drawEnds(pitch.height, near, tallies)} />
      {CUP_SPOTS.map((_, cup) => (
        <Meshes key={cup} draw={() => drawCup(thrown, cup, TEAM_COLOURS[teamOf(ownerOf(near, cup))], time())} />
      ))}
      {!real && (
        <>
          {bar !== undefined && shot === 'toss' && <Meshes draw={() => drawBar(view, bar)} />}
          {aim && <Meshes draw={() => drawAim(view, aim())} />}
          {legs.length > 0 && <Meshes draw={() => drawThrow(thrown, time())} />}
          {legs.length > 0 && review && <Meshes draw={() => drawReview(thrown, review, time())} />}
          {chance && <Meshes draw={() => drawChance(chance, time())} />}
          {hands && <Meshes draw={() => hands().flatMap((hand) => drawHand(view, hand))} />}
        </>
      )}
    </>
  );
}
