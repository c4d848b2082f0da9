import type { Motion } from '#shared/games/bembel/beats.ts';
import { canAt } from '#shared/games/bembel/board.ts';
import { GLASS, type Board, type CanId, type Move } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import type { ReactNode } from 'react';
import type { Object3D } from 'three';
import { Piece } from '../../../scene/Piece.tsx';
import { Can, CAN_WIDTH, canHeight } from './Can.tsx';
import { during, FLOW, hopping, knocked, pouring, standing, type Foothold, type Pose } from './choreography.ts';
import { apart, canSpot, glassSpot, route, type Spot } from './layout.ts';

const same = (a: CanId, b: CanId | undefined): boolean => a.side === b?.side && a.can === b.can;

const inPlay = ({ sides }: Board): CanId[] =>
  sides.flatMap(({ cans }, side) => cans.flatMap(({ at }, can) => (at === 'gone' ? [] : [{ side, can }])));

const spotOf = (board: Board, id: CanId): Spot => canSpot(board, id, canAt(board, id).at);

/** A can hops over the lids of those that it passes. */
function footholds(board: Board, side: number, move: Move): Foothold[] {
  const spots = [spotOf(board, { side, can: move.can }), ...route(nth(board.sides, side).colour, move)];
  return spots.map((spot, index) => {
    const passing = index > 0 && index < spots.length - 1;
    const below = passing && inPlay(board).find((id) => apart(spotOf(board, id), spot) < 0.1);
    return { ...spot, y: below ? canHeight(canAt(board, below).ml) : 0 };
  });
}

/** The pose of a can at each moment of a motion. */
function part(board: Board, id: CanId, motion: Motion | undefined): (progress: number) => Pose {
  const spot = spotOf(board, id);
  if (!motion || motion.type === 'roll') return () => standing(spot);
  const { side, move } = motion;
  const { colour } = nth(board.sides, side);
  if (same(id, { side, can: move.can })) {
    const path = footholds(board, side, move);
    return (progress) => hopping(path, motion.type === 'hop' ? progress : 1);
  }
  if (motion.type === 'hop' && same(id, move.strikes)) {
    return (progress) => knocked(spot, route(colour, move).length, progress);
  }
  if (motion.type === 'pour' && same(id, motion.victim)) {
    const depot = canAt(board, id).ml > GLASS ? canSpot(board, id, 'depot') : undefined;
    return (progress) => pouring(spot, glassSpot(colour), depot, progress);
  }
  return () => standing(spot);
}

function hold(body: Object3D, { x, y, z, tilt, tall, wide }: Pose, height: number): void {
  body.position.set(x, y + (height * tall) / 2, z);
  body.rotation.z = tilt;
  body.scale.set(wide, tall, wide);
}

interface CansProps {
  board: Board;
  motion: Motion | undefined;
  progress: () => number;
}

export function Cans({ board, motion, progress }: CansProps): ReactNode {
  return inPlay(board).map((id) => {
    const { colour, players } = nth(board.sides, id.side);
    const { ml } = canAt(board, id);
    const shared = board.sides.filter((side) => side.colour === colour).length > 1;
    const number = shared ? nth(players, 0) + 1 : undefined;
    const pose = part(board, id, motion);
    // A full can that is being poured has a half can waiting inside it, which takes over when the cider has run.
    const halves = motion?.type === 'pour' && same(id, motion.victim) && ml > GLASS;
    const place = (body: Object3D): void => {
      const poured = halves && during(progress(), FLOW.from, FLOW.to) === 1;
      for (const [index, look] of body.children.entries()) look.visible = index === Number(poured);
      hold(body, pose(progress()), canHeight(poured ? ml - GLASS : ml));
    };
    return (
      <Piece key={`${id.side}/${id.can}`} width={CAN_WIDTH} place={place}>
        <group>
          <Can colour={colour} ml={ml} number={number} />
        </group>
        {halves && (
          <group>
            <Can colour={colour} ml={ml - GLASS} number={number} />
          </group>
        )}
      </Piece>
    );
  });
}
