import type { Player } from '../../../engine/rules.ts';
import { nth } from '../../../lists.ts';
import type { Flight } from '../../../physics/toss/flight.ts';
import type { Pitch } from '../../../physics/toss/pitch.ts';
import { positionAt, velocityAt } from '../../../physics/toss/poses.ts';
import { membersOf, otherTeam, partnerOf, teamOf } from '../teams.ts';
import { bouncesOf, factsOf, firstMoment } from './facts.ts';
import { canReach, handPlane } from './hands.ts';
import { beyondEdge, ownerOf } from './table.ts';
import type { Chance, Rally } from './types.ts';

/** Real seconds for which a chance shows before it comes. */
const WARNING = 0.55;

/** A die that skids off under the hands is met so far past the edge, or so far under the top. */
const CLEAR = { past: 0.1, under: 0.08 };

type Offer = Pick<Chance, 'kind' | 'players'>;

/** Who may play a die that has just been thrown, and how. */
function offerForThrow(rally: Rally, flight: Flight): Offer | undefined {
  const { near, kind, game, fifa } = rally;
  const players = membersOf(otherTeam(near));
  if (kind === 'blitz') return { kind: 'block', players };
  if (kind === 'drop' || flight.end.on !== 'ground') return undefined;
  const { landed, low, left, spilled } = factsOf(rally);
  if (landed === 'off') return fifa && !low ? { kind: 'kick', players } : undefined;
  if (game === 'standing') return { kind: 'catch', players };

  if (spilled.length > 0) return undefined;
  if (left === 'near') return { kind: 'catch', players: membersOf(near) };
  const last = bouncesOf(flight.touches).at(-1);
  const offCup = last && 'cup' in last && teamOf(ownerOf(near, last.cup)) !== near;
  return left === 'far' || offCup ? { kind: 'catch', players } : undefined;
}

/** A die that a hand or a foot has played is dead once it comes down on anything. */
function offerForRebound({ attempts }: Rally, flight: Flight): Offer | undefined {
  const { player, result } = nth(attempts, attempts.length - 1);
  if (result === 'blocked' || bouncesOf(flight.touches).length > 0) return undefined;
  const players: Player[] = result === 'kicked' ? [partnerOf(player)] : membersOf(teamOf(player));
  return { kind: 'catch', players };
}

/** When the die comes down to the hands: after its last bounce, unless it is to be blocked before its first. */
function arrival(pitch: Pitch, flight: Flight, kind: Chance['kind']): number | undefined {
  const bounced = kind === 'block' ? 0 : (bouncesOf(flight.touches).at(-1)?.time ?? 0);
  let top = bounced + flight.interval;
  while (top < flight.seconds && velocityAt(flight, top).y > 0) top += flight.interval;
  return firstMoment(flight, top, (at) => {
    const clear = kind !== 'catch' || beyondEdge(at) > CLEAR.past || at.y < pitch.height - CLEAR.under;
    return clear && at.y <= handPlane(pitch);
  });
}

/** The chance that a rally's last leg gives, if anyone can get to it. */
export function chanceIn(rally: Rally): Chance | undefined {
  const { legs, near, pitch } = rally;
  const { start, flight } = nth(legs, legs.length - 1);
  const offer = legs.length === 1 ? offerForThrow(rally, flight) : offerForRebound(rally, flight);
  const time = offer && arrival(pitch, flight, offer.kind);
  if (!offer || time === undefined) return undefined;
  const at = positionAt(flight, time);
  if (!offer.players.some((player) => canReach(near, player, at))) return undefined;
  return { ...offer, opens: start + Math.max(0, time - WARNING), time: start + time, at };
}
