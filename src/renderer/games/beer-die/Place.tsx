import { barOf, launchOf } from '#shared/games/beer-die/rally/aim.ts';
import { landingOf } from '#shared/games/beer-die/rally/facts.ts';
import { pitchOf, type BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import type { Rally } from '#shared/games/beer-die/rally/types.ts';
import { teamOf } from '#shared/games/beer-die/teams.ts';
import { nth } from '#shared/lists.ts';
import { legIndexAt } from '#shared/physics/toss/flight.ts';
import { GRAVITY, positionAt, velocityAt } from '#shared/physics/toss/poses.ts';
import { useFrame } from '@react-three/fiber';
import { useState, type ReactNode } from 'react';
import { aimNow, useAiming } from './aiming.ts';
import { handsAt } from './hands.ts';
import { timeShown, type BeerDieMatch } from './match.ts';
import { inCatchShot } from './scene/shots.ts';
import { Yard, type YardProps } from './scene/Yard.tsx';
import { useTallies } from './tallies.ts';

type Framing = Pick<YardProps, 'shot'> & { leg: number };

/** The camera goes to the defenders as the die comes down on them, and stays unless the die comes back. */
function framingAt({ legs, pitch }: Rally, time: number, last: Framing['shot']): Framing {
  const leg = legIndexAt(legs, time);
  const { start, flight } = nth(legs, leg);
  const die = positionAt(flight, time - start);
  const arriving = inCatchShot(die, pitch) && velocityAt(flight, time - start).y <= 0;
  return { leg, shot: arriving || (last === 'catch' && die.z < 0.3) ? 'catch' : 'toss' };
}

function rallyProps(match: BeerDieMatch, rally: Rally, { shot, leg }: Framing): Partial<YardProps> {
  const { view, beat } = match;
  return {
    shot,
    pitch: rally.pitch,
    near: rally.near,
    legs: rally.legs,
    chance: beat?.realTime ? rally.chances[leg] : undefined,
    hands: () => handsAt(view, rally, timeShown(match)),
    review:
      beat?.motion?.type === 'replay' ? { landing: landingOf(rally), bounds: rally.game === 'seated' } : undefined,
  };
}

export function Place({ match, idle }: { match?: BeerDieMatch; idle: BeerDieState }): ReactNode {
  const aiming = useAiming();
  const [framing, setFraming] = useState<Framing>({ shot: 'toss', leg: 0 });
  const state = match?.state ?? idle;
  const tallies = useTallies(match);
  const turn = match?.view.turn;
  const tosser = aiming.tosser ?? turn?.player ?? 0;
  const isAiming =
    match?.ready &&
    !match.view.real &&
    match.view.next === 'person' &&
    (turn?.awaiting === 'toss' || turn?.awaiting === 'throw');
  const rally = isAiming ? undefined : match?.view.animation;

  useFrame(() => {
    const next = match && rally ? framingAt(rally, timeShown(match), framing.shot) : { shot: 'toss' as const, leg: 0 };
    if (next.shot !== framing.shot || next.leg !== framing.leg) setFraming(next);
  });

  const near = teamOf(tosser);
  const pitch = pitchOf(state, near);
  const bar = barOf(state);
  const aim: YardProps['aim'] = () => {
    const launch = launchOf(pitch, tosser, aimNow(state, tosser), aiming.blitz);
    const peak = launch.position.y + launch.velocity.y ** 2 / (2 * GRAVITY);
    return { ...launch, legal: aiming.blitz || peak >= bar, showLanding: match?.view.practice ?? false };
  };
  return (
    <Yard
      pitch={pitch}
      near={near}
      shot="toss"
      tallies={tallies}
      real={match?.view.real}
      bar={match && !match.view.real && !aiming.blitz ? bar : undefined}
      aim={isAiming ? aim : undefined}
      time={() => (match ? timeShown(match) : 0)}

      {...(match && rally && rallyProps(match, rally, framing))}
    />
  );
}
