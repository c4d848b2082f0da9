import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { otherTeam, type Team } from '#shared/games/beer-die/teams.ts';
import type { Leg } from '#shared/physics/toss/flight.ts';
import { CUP_SPOTS, type Pitch } from '#shared/physics/toss/pitch.ts';
import { AimArc } from './AimArc.tsx';
import type { Aiming } from './arc.ts';
import { Bar } from './Bar.tsx';
import { Cup } from './Cup.tsx';
import { Ends, type Tally } from './Ends.tsx';
import { Garden } from './garden/Garden.tsx';
import { ChanceRings, Hands, type Hand, type Opening } from './Hands.tsx';
import { Review, type Reviewing } from './Review.tsx';
import type { ShotName } from './shots.ts';
import { TEAM_COLOURS } from './teams.ts';
import { Throw } from './Throw.tsx';
import { viewOf } from './view.ts';

export type { Hand };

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
  chance?: Opening;
  handPlane: number;
  handRadius: number;
  /** Read every frame. */
  hands?: () => Hand[];
  review?: Reviewing;
  /** The die is a real one, so only the table and cups are drawn. */
  real?: boolean;
}

const NO_LEGS: Leg[] = [];

/** Beer Die's scene: a back yard at dusk. */
export function Yard(props: YardProps): ReactNode {
  const { pitch, near, shot, tallies, bar, aim, time, chance, hands, review, real } = props;
  const view = useMemo(() => viewOf(pitch, shot), [pitch, shot]);
  const legs = (aim || real ? undefined : props.legs) ?? NO_LEGS;
  const showing = { view, legs, time };
  const invalidate = useThree((state) => state.invalidate);

  // Pieces pose themselves in a frame, so any new props need one.
  useLayoutEffect(() => invalidate());

  return (
    <>
      <Garden height={pitch.height} shot={shot} />
      <Ends height={pitch.height} near={near} tallies={tallies} />
      {CUP_SPOTS.map(({ x, z }, cup) => (
        <Cup key={`${x}/${z}`} cup={cup} colour={TEAM_COLOURS[z > 0 ? near : otherTeam(near)]} {...showing} />
      ))}
      {!real && (
        <>
          {bar !== undefined && shot === 'toss' && <Bar view={view} height={bar} />}
          {aim && <AimArc view={view} aim={aim} />}
          {legs.length > 0 && <Throw {...showing} />}
          {legs.length > 0 && review && <Review {...showing} {...review} />}
          {chance && <ChanceRings chance={chance} time={time} />}
          {hands && <Hands view={view} hands={hands} plane={props.handPlane} radius={props.handRadius} />}
        </>
      )}
    </>
  );
}
