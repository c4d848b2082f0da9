import type { Player } from '../../../engine/rules.ts';
import { nth } from '../../../lists.ts';
import { CUP_SPOTS, TABLE, TABLE_HEIGHTS, type Pitch } from '../../../physics/toss/pitch.ts';
import type { SeatedState } from '../seated/types.ts';
import type { StandingState } from '../standing/types.ts';
import { membersOf, otherTeam, teamOf, type Team } from '../teams.ts';
import type { Spot } from './plays.ts';

export type BeerDieState = SeatedState | StandingState;

export const isSeated = (state: BeerDieState): state is SeatedState => 'thrower' in state;

/** From the table's middle to an end, and to a side. */
export const END = TABLE.length / 2;
export const SIDE = TABLE.width / 2;

/** Whose cup stands on one of `CUP_SPOTS`. */
export const ownerOf = (near: Team, cupIndex: number): Player =>
  nth([...membersOf(near), ...membersOf(otherTeam(near))], cupIndex);

/** The sign of x on a player's side, at either end. */
export const sideOf = (player: Player): number => (player % 2 === 0 ? -1 : 1);

/** The sign of z at a team's end. */
export const endOf = (near: Team, team: Team): number => (team === near ? 1 : -1);

export const cupOf = (near: Team, player: Player): Spot =>
  nth(CUP_SPOTS, (teamOf(player) === near ? 0 : 2) + (player % 2));

export const apart = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.z - other.z);

/** How far a spot is outside the table's edge. Negative over the table. */
export const beyondEdge = ({ x, z }: Spot): number => Math.max(Math.abs(x) - SIDE, Math.abs(z) - END);

export function pitchOf(state: BeerDieState, near: Team): Pitch {
  const teams = CUP_SPOTS.map((_, cup) => teamOf(ownerOf(near, cup)));
  if (isSeated(state)) {
    const levels = teams.map((team) => state.cups[team].level / state.options.sipsInCup);
    return { height: TABLE_HEIGHTS.seated, cups: 'plastic', levels };
  }
  const levels = teams.map((team) => state.toGo[team] / state.options.pointsInCup);
  return { height: TABLE_HEIGHTS.standing, cups: state.options.cups, levels };
}
