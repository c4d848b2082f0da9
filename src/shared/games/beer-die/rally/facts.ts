// What a throw did, read from its simulated touches and poses and from nothing else. No rule is applied here.
import type { Face, Player } from '../../../engine/rules.ts';
import { nth } from '../../../lists.ts';
import type { Flight, Touch } from '../../../physics/toss/flight.ts';
import { CUP_SPOTS, DIE_EDGE, TABLE, type Pitch, type Point } from '../../../physics/toss/pitch.ts';
import { positionAt } from '../../../physics/toss/poses.ts';
import { teamOf } from '../teams.ts';
import { apart, beyondEdge, END, ownerOf, SIDE } from './table.ts';
import type { Attempt, Rally } from './types.ts';

/** Half the painted centre line, and half the die that touches it. */
const LINE = 0.012 + DIE_EDGE / 2;

export interface Facts {
  /** It did not beat its height. */
  low: boolean;
  landed: 'far' | 'short' | 'line' | 'off';
  /** It first landed within the nearest third. */
  nearThird: boolean;
  /** The end that it left in bounds, or `side` for anywhere else. Undefined if it never landed, or never left. */
  left?: 'far' | 'near' | 'side';
  fieldGoal: boolean;
  /** Touches on the rim or the outside of the defenders' cups, and of the throwers'. */
  hits: { far: number; near: number };
  /** The owners of the cups that it jumped out of, and of those that it knocked over. */
  bouncedOutOf: Player[];
  spilled: Player[];
  /** Where it came to rest, unless it was caught or fell. */
  sunk?: { cup: Player; face: Face; covered: boolean };
  stayed?: Face;
  /** Two, where both partners took it. */
  catches: Attempt[];
  /** It was taken straight off a defender's cup, and it was taken above the table. */
  offCup: boolean;
  overTable: boolean;
  /** After a hand or a foot had played it, it came down on the table or a cup; and that was in the defenders' half. */
  retouched: boolean;
  retouchedFar: boolean;
}

/** The first moment of a flight, from `after` on, at which the die is somewhere that passes the test. */
export function firstMoment(flight: Flight, after: number, test: (at: Point) => boolean): number | undefined {
  for (let time = after; time <= flight.seconds; time += flight.interval / 2)
    if (test(positionAt(flight, time))) return time;
  return undefined;
}

/** The die's own meetings with the table and the cups. A cup may fall long after the die has gone. */
export const bouncesOf = (touches: Touch[]): Touch[] =>
  touches.filter(({ what }) => what !== 'ground' && what !== 'tipped-cup');

/** Where the die falls past the table's top for good. */
function exitOf(pitch: Pitch, flight: Flight): Point | undefined {
  if (flight.end.on !== 'ground') return undefined;
  const time = firstMoment(flight, bouncesOf(flight.touches).at(-1)?.time ?? 0, ({ y }) => y < pitch.height);
  return time === undefined ? undefined : positionAt(flight, time);
}

export function peakOf(flight: Flight): number {
  let peak = 0;
  for (let time = 0; positionAt(flight, time).y > peak; time += flight.interval) peak = positionAt(flight, time).y;
  return peak;
}

/** From the release to the first landing, or to where it fell past the table. */
export function distanceOf(pitch: Pitch, flight: Flight): number {
  const release = positionAt(flight, 0);
  return apart(release, bouncesOf(flight.touches)[0]?.at ?? exitOf(pitch, flight) ?? release);
}

/** SE-11: in bounds is within 45 degrees outward from an end's corners. A nick goes by the edge that it nicked. */
function wayOff(pitch: Pitch, flight: Flight): Facts['left'] {
  const [first, second] = bouncesOf(flight.touches);
  const exit = exitOf(pitch, flight);
  if (!first || !exit) return undefined;
  if (!second && first.what === 'table') {
    if (first.at.z < DIE_EDGE / 2 - END) return 'far';
    if (Math.abs(first.at.x) > SIDE - DIE_EDGE / 2) return 'side';
  }
  const pastEnd = Math.abs(exit.z) - END;
  if (pastEnd < 0 || Math.abs(exit.x) - SIDE > pastEnd) return 'side';
  return exit.z < 0 ? 'far' : 'near';
}

/** It came back from the far half, between the throwers' cups, and off their end. */
function isFieldGoal(pitch: Pitch, flight: Flight): boolean {
  const [post, landing] = [CUP_SPOTS[1], bouncesOf(flight.touches)[0]];
  if (!landing || landing.at.z > 0 || wayOff(pitch, flight) !== 'near') return false;
  const time = firstMoment(flight, landing.time, ({ z }) => z > post.z);
  return time !== undefined && Math.abs(positionAt(flight, time).x) < post.x;
}

export const catchesOf = ({ attempts }: Rally): Attempt[] => attempts.filter(({ result }) => result === 'caught');

/** Each leg's touches, less those that a hand or a foot forestalled. */
function touchesOf(rally: Rally): Touch[][] {
  return rally.legs.map(({ start, flight }, index) => {
    const end = rally.legs[index + 1]?.start ?? catchesOf(rally)[0]?.time ?? Infinity;
    return flight.touches.filter(({ time }) => start + time <= end);
  });
}

/** Where the throw first came down, on the table, a cup or the ground. Undefined if it was played out of the air. */
export const landingOf = (rally: Rally): Point | undefined => touchesOf(rally)[0]?.[0]?.at;

function halfOf(landing: Touch | undefined): Facts['landed'] {
  if (!landing) return 'off';
  if (Math.abs(landing.at.z) <= LINE) return 'line';
  return landing.at.z < 0 ? 'far' : 'short';
}

export function factsOf(rally: Rally): Facts {
  const { near, pitch, legs } = rally;
  const [thrown = [], ...played] = touchesOf(rally);
  const touches = [...thrown, ...played.flat()];
  const owners = (what: Touch['what']): Player[] =>
    touches.flatMap((touch) => (touch.what === what && 'cup' in touch ? [ownerOf(near, touch.cup)] : []));
  const nearHits = owners('cup').filter((owner) => teamOf(owner) === near).length;

  const [toss, last] = [nth(legs, 0).flight, nth(legs, legs.length - 1)];
  const [landing, lastBounce] = [bouncesOf(thrown)[0], bouncesOf(thrown).at(-1)];
  const retouches = bouncesOf(played.flat());
  const catches = catchesOf(rally);
  const [held] = catches;
  const end = held ? undefined : last.flight.end;
  const cameOffCup = lastBounce && 'cup' in lastBounce && teamOf(ownerOf(near, lastBounce.cup)) !== near;
  return {
    low: rally.peak < rally.bar,
    landed: halfOf(landing),
    nearThird: landing !== undefined && landing.at.z > END - TABLE.length / 3,
    left: wayOff(pitch, toss),
    fieldGoal: legs.length === 1 && !held && isFieldGoal(pitch, toss),
    hits: { far: owners('cup').length - nearHits, near: nearHits },
    bouncedOutOf: owners('out-of-cup'),
    spilled: owners('tipped-cup'),
    sunk: end?.on === 'cup' ? { cup: ownerOf(near, end.cup), face: end.face, covered: end.covered } : undefined,
    stayed: end?.on === 'table' ? end.face : undefined,
    catches,
    offCup: held !== undefined && legs.length === 1 && cameOffCup === true && lastBounce?.what !== 'into-cup',
    overTable: held !== undefined && beyondEdge(positionAt(last.flight, held.time - last.start)) < 0,
    retouched: retouches.length > 0,
    retouchedFar: retouches.some(({ what, at }) => what === 'table' && at.z < 0),
  };
}
