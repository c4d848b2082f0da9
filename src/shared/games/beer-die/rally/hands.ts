import { clamp } from 'es-toolkit';
import type { Player } from '../../../engine/rules.ts';
import { highest } from '../../../lists.ts';
import type { Pitch } from '../../../physics/toss/pitch.ts';
import { teamOf, type Team } from '../teams.ts';
import { watched } from './pace.ts';
import type { Spot } from './plays.ts';
import { apart, END, endOf, sideOf } from './table.ts';
import type { Chance, Rally } from './types.ts';

/** How near the die a hand must be for a clean catch, in metres. */
export const HAND_RADIUS = 0.12;

/** Metres a watched second. */
export const HAND_SPEED = 1.5;

/** Watched seconds for which a hand that closed on nothing stays closed. */
const CLOSED_FOR = 0.45;

const ABOVE_TABLE = 0.16;
const HOME = { x: 0.38, z: END + 0.35 };

/** From the table's middle. Partners overlap, and can lean over their own half. */
const REACH = { ownSide: 1.7, partnersSide: 0.45, nearest: 0.15, farthest: END + 1.5 };

/** The height of the one plane in which hands move. It just clears the cups. */
export const handPlane = (pitch: Pitch): number => pitch.height + ABOVE_TABLE;

export const homeOf = (near: Team, player: Player): Spot => ({
  x: sideOf(player) * HOME.x,
  z: endOf(near, teamOf(player)) * HOME.z,
});

export function keepInReach(near: Team, player: Player, { x, z }: Spot): Spot {
  const [side, end] = [sideOf(player), endOf(near, teamOf(player))];
  return {
    x: side * clamp(side * x, -REACH.partnersSide, REACH.ownSide),
    z: end * clamp(end * z, REACH.nearest, REACH.farthest),
  };
}

export const canReach = (near: Team, player: Player, spot: Spot): boolean =>
  apart(keepInReach(near, player, spot), spot) <= HAND_RADIUS;

/** Whose die it is: the player on whose side it comes down. */
export const nearestTo = (near: Team, { players, at }: Chance): Player | undefined =>
  highest(players, (player) => -apart(homeOf(near, player), at))[0];

export const isClosed = (rally: Rally, player: Player, time: number): boolean =>
  rally.attempts.some(
    (attempt) =>
      attempt.player === player &&
      attempt.result === 'missed' &&
      watched(rally, time) - watched(rally, attempt.time) < CLOSED_FOR,
  );

/** Where the catching aid puts a hand. It stays home for the partner's die, so that one button cannot foul them. */
export function aidedHand(rally: Rally, player: Player): Spot | undefined {
  const chance = rally.chances.at(-1);
  if (!chance || nearestTo(rally.near, chance) !== player) return undefined;
  return keepInReach(rally.near, player, chance.at);
}

/** Where a player's hand last closed, or else its home. */
export const restingHand = (rally: Rally, player: Player): Spot =>
  rally.attempts.findLast((attempt) => attempt.player === player)?.hand ?? homeOf(rally.near, player);

/** A hand that moves by itself leaves when the chance opens, and is there a little early. */
export function glide(rally: Rally, player: Player, to: Spot | undefined, time: number): Spot {
  const from = restingHand(rally, player);
  const chance = rally.chances.at(-1);
  if (!to || !chance) return from;
  const share = clamp((time - chance.opens) / (0.7 * (chance.time - chance.opens) || 1), 0, 1);
  const eased = share * (2 - share);
  return { x: from.x + (to.x - from.x) * eased, z: from.z + (to.z - from.z) * eased };
}
