import type { Motion } from '#shared/games/bembel/beats.ts';
import { canAt } from '#shared/games/bembel/board.ts';
import { GLASS, type Board, type CanId, type Move } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import type { Drawing } from '../../../scene/Meshes.tsx';
import { canHeight, drawCan } from './can.ts';
import { FLOW, hopping, knocked, pouring, standing, type Foothold, type Pose } from './choreography.ts';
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

function poseOf(board: Board, id: CanId, motion: Motion | undefined, progress: number): Pose {
  const spot = spotOf(board, id);
  if (!motion || motion.type === 'roll') return standing(spot);
  const { side, move } = motion;
  const { colour } = nth(board.sides, side);
  if (same(id, { side, can: move.can }))
    return hopping(footholds(board, side, move), motion.type === 'hop' ? progress : 1);
  if (motion.type === 'hop' && same(id, move.strikes)) return knocked(spot, route(colour, move).length, progress);
  if (motion.type !== 'pour' || !same(id, motion.victim)) return standing(spot);
  const depot = canAt(board, id).ml > GLASS ? canSpot(board, id, 'depot') : undefined;
  return pouring(spot, glassSpot(colour), depot, progress);
}

/** Every can in play, at a share of the way through a motion. */
export function drawCans(board: Board, motion: Motion | undefined, progress: number): Drawing {
  return inPlay(board).flatMap((id) => {
    const { colour, players } = nth(board.sides, id.side);
    const { ml } = canAt(board, id);
    const shared = board.sides.filter((side) => side.colour === colour).length > 1;
    const number = shared ? nth(players, 0) + 1 : undefined;
    // A full can becomes a half can when its cider has run.
    const halved = motion?.type === 'pour' && same(id, motion.victim) && ml > GLASS && progress >= FLOW.to;
    return drawCan(colour, halved ? ml - GLASS : ml, number, poseOf(board, id, motion, progress));
  });
}
