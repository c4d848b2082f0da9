import type { AnyAction } from '../../engine/rules.ts';
import { nth } from '../../lists.ts';
import type { Penalty } from '../../match/penalties.ts';
import type { Random } from '../../random.ts';
import { otherTeam, PLAYERS, teamOf } from './teams.ts';

// In over 20,000 standing throws published with the Snappametrics scorekeeper, the thrower scores on 37% and sinks at
// most 0.26%. Medium bots score on 34% and sink 5%. Seated play has no such figures, and borrows the share of sinks.
const SINKS_KEPT = 0.26 / 5;
const CATCHES_DROPPED = 0.1;

/** A standing bot's toss or blitz, as people would have made it. */
export function standingPeople(action: AnyAction & { end?: unknown; by?: unknown }, random: Random): AnyAction {
  const { type, end, by } = action;
  const blitz = { type, by };
  if (type === 'blitz') return random() < SINKS_KEPT ? action : blitz;
  const drops = end === 'cup' ? random() >= SINKS_KEPT : end === 'caught' && random() < CATCHES_DROPPED;
  const dropped = { type, by, landed: 'far', end: 'dropped' };
  return drops ? dropped : action;
}

/** A seated bot's throw, as people would have made it. */
export function seatedPeople(action: AnyAction & { result?: unknown; by?: unknown }, random: Random): AnyAction {
  const dropped = { type: action.type, by: action.by, result: 'dropped' };
  return action.result === 'plunk' && random() >= SINKS_KEPT ? dropped : action;
}

/** What each player is taken to have drunk while the score changed, at so many glasses for a point of either team. */
export const costOfPoints = (before: number[], after: number[], glasses: { own: number; against: number }): Penalty[] =>
  PLAYERS.map((player) => {
    const gained = (team: number): number => nth(after, team) - nth(before, team);
    return {
      player,
      glasses: gained(teamOf(player)) * glasses.own + gained(otherTeam(teamOf(player))) * glasses.against,
    };
  });
