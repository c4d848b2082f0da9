import type { Player } from '#shared/engine/rules.ts';
import type { BeerDieView } from '#shared/games/beer-die/beats.ts';
import { aidedHand, glide, HAND_SPEED, homeOf, keepInReach } from '#shared/games/beer-die/rally/hands.ts';
import type { Spot } from '#shared/games/beer-die/rally/plays.ts';
import type { Rally } from '#shared/games/beer-die/rally/types.ts';
import { membersOf, otherTeam } from '#shared/games/beer-die/teams.ts';
import { botLevel } from '#shared/match/seats.ts';
import { legIndexAt } from '#shared/physics/toss/flight.ts';
import type { Stick } from '../../input/controllers.ts';
import { phoneOf } from '../../match/holders.ts';
import type { Hand } from './scene/catching.ts';

/** How long a hand is drawn closed, in the rally's time. */
const CLOSED = 0.12;

/** Where people have moved their hands in this rally. */
export const movedHands = new Map<Player, Spot>();

export const hasAid = ({ setup }: BeerDieView, player: Player): boolean =>
  setup.players[player]?.meta?.aid === true || phoneOf(setup, player) !== undefined;

export function pushHand({ near }: Rally, player: Player, { x, y }: Stick, seconds: number): void {
  const from = movedHands.get(player) ?? homeOf(near, player);
  const step = (HAND_SPEED * seconds) / Math.max(Math.hypot(x, y), 1);
  movedHands.set(player, keepInReach(near, player, { x: from.x + x * step, z: from.z + y * step }));
}

export function handOf(view: BeerDieView, rally: Rally, player: Player, time: number): Spot {
  const coming = [...rally.attempts, ...rally.plans].find((reach) => reach.player === player && reach.time >= time);
  if (botLevel(view.setup.players[player]) || !view.live) return glide(rally, player, coming?.hand, time);
  if (hasAid(view, player)) return glide(rally, player, aidedHand(rally, player), time);
  return movedHands.get(player) ?? homeOf(rally.near, player);
}

export function handsAt(view: BeerDieView, rally: Rally, time: number): Hand[] {
  if (rally.kind === 'drop') return [];
  const chance = rally.chances[legIndexAt(rally.legs, time)];
  const open = chance && time >= chance.opens ? chance : undefined;
  const players = new Set([...membersOf(otherTeam(rally.near)), ...(open?.players ?? [])]);
  return [...players].map((player) => {
    const last = rally.attempts.findLast((attempt) => attempt.player === player && attempt.time <= time);
    const closed = last && (last.result === 'caught' || time - last.time < CLOSED);
    const kicking = closed ? last.result === 'kicked' : open?.kind === 'kick';
    return {
      player,
      at: closed ? last.hand : handOf(view, rally, player, time),
      pose: kicking ? 'foot' : closed ? 'closed' : 'open',
    };
  });
}
