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

/** Where a played die goes, how high above the hands it rises, and how widely it scatters, in metres. */
type Heading = Spot & { rise: number; spread: number };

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
function headingOf({ near }: Rally, { player, result }: Attempt, clean: boolean, at: Point): Heading {
  if (result === 'bobbled') return { x: at.x, z: at.z + Math.sign(at.z) * BOBBLE_ONWARD, rise: 0.4, spread: 0.24 };
  if (result === 'blocked') return { x: at.x + sideOf(player) * 0.8, z: at.z + 0.3, rise: 0.3, spread: 0.15 };
  if (clean) return { ...homeOf(near, partnerOf(player)), rise: 1.1, spread: 0.16 };
  return { ...cupOf(near, player), rise: 0.9, spread: 0.2 };
}

/** The die as it leaves a hand or a foot that did not hold it. */
export function rebound(rally: Rally, attempt: Attempt, clean: boolean, luck: Random): Launch {
  const { start, flight } = nth(rally.legs, rally.legs.length - 1);
  const from = positionAt(flight, attempt.time - start);
  const { rise, spread, ...heading } = headingOf(rally, attempt, clean, from);
  const plane = handPlane(rally.pitch);
  const velocity = lob(from, { ...scatter(luck, heading, spread), y: plane }, Math.max(plane, from.y) + rise);
  return { ...tumbling(luck, from, velocity), orientation: orientationAt(flight, attempt.time - start) };
}
