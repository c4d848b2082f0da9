import type { Player } from '../../../engine/rules.ts';
import { nth } from '../../../lists.ts';
import type { Launch } from '../../../physics/toss/flight.ts';
import type { Pitch, Point } from '../../../physics/toss/pitch.ts';
import { orientationAt, positionAt } from '../../../physics/toss/poses.ts';
import { between, type Random } from '../../../random.ts';
import { partnerOf } from '../teams.ts';
import { launchOf, lob } from './aim.ts';
import { handPlane, homeOf } from './hands.ts';
import { scatter, tumbling } from './luck.ts';
import type { Aim, Spot } from './plays.ts';
import { cupOf, END, sideOf } from './table.ts';
import type { Attempt, Rally } from './types.ts';

/** Metres a second by which no two releases are alike, so that no aim sinks every time. */
const TREMOR = 0.034;

/** A die let fall: its height above the table, its distance from the end, and its sideways speed. */
const DROP = { height: 0.3, inset: 0.4, drift: 0.3 };

/** How high above the hands a played die rises, and how widely it scatters, in metres. */
const REBOUNDS = {
  bobble: { rise: 0.4, spread: 0.24 },
  kick: { rise: 1.1, spread: 0.16 },
  badKick: { rise: 0.9, spread: 0.2 },
  block: { rise: 0.3, spread: 0.15 },
};

/** Metres that a bobbled die carries on, away from the table. */
const BOBBLE_ONWARD = 0.12;

export function tossed(pitch: Pitch, by: Player, aim: Aim, blitz: boolean, luck: Random): Launch {
  const { position, velocity } = launchOf(pitch, by, aim, blitz);
  return tumbling(luck, position, { ...velocity, ...scatter(luck, velocity, TREMOR) });
}

export function dropped(pitch: Pitch, by: Player, luck: Random): Launch {
  const position = { x: sideOf(by) * between(luck, 0, 0.2), y: pitch.height + DROP.height, z: END - DROP.inset };
  return tumbling(luck, position, { y: 0, ...scatter(luck, { x: 0, z: -DROP.drift }, DROP.drift) });
}

/** A bobble pops up, a good kick goes to the partner, and a bad one towards the kicker's own cup. */
function headingOf(
  rally: Rally,
  { player, result }: Attempt,
  clean: boolean,
  at: Point,
): [keyof typeof REBOUNDS, Spot] {
  if (result === 'bobbled') return ['bobble', { x: at.x, z: at.z + Math.sign(at.z) * BOBBLE_ONWARD }];
  if (result === 'blocked') return ['block', { x: at.x + sideOf(player) * 0.8, z: at.z + 0.3 }];
  return clean ? ['kick', homeOf(rally.near, partnerOf(player))] : ['badKick', cupOf(rally.near, player)];
}

/** The die as it leaves a hand or a foot that did not hold it. */
export function rebound(rally: Rally, attempt: Attempt, clean: boolean, luck: Random): Launch {
  const { start, flight } = nth(rally.legs, rally.legs.length - 1);
  const from = positionAt(flight, attempt.time - start);
  const [kind, heading] = headingOf(rally, attempt, clean, from);
  const { rise, spread } = REBOUNDS[kind];
  const plane = handPlane(rally.pitch);
  const velocity = lob(from, { ...scatter(luck, heading, spread), y: plane }, Math.max(plane, from.y) + rise);
  return { ...tumbling(luck, from, velocity), orientation: orientationAt(flight, attempt.time - start) };
}
