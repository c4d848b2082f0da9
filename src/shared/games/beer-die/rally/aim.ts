import { clamp } from 'es-toolkit';
import type { Player } from '../../../engine/rules.ts';
import { highest, nth } from '../../../lists.ts';
import { CUP, CUP_SPOTS, TABLE_HEIGHTS, type Pitch, type Point } from '../../../physics/toss/pitch.ts';
import { GRAVITY } from '../../../physics/toss/poses.ts';
import { STANDING } from '../numbers.ts';
import { oppositeOf, teamOf } from '../teams.ts';
import type { Aim, Spot } from './plays.ts';
import { apart, cupOf, END, isSeated, sideOf, type BeerDieState } from './table.ts';

/** Where the die leaves the hand. `y` is above the table. */
const RELEASE = { x: 0.35, y: 0.25, z: END + 0.1 };

/** What each control spans, in metres: to either side, above the table, and along it. */
const WIDEST = 0.95;
const RISE = { flattest: 0.6, highest: 3.2 };
const LENGTH = { weakest: 0.9, strongest: -1.9 };
const BLITZ_RISE = 0.55;

/** An aim this near a defender's cup is drawn towards its mouth. */
const PULL = 0.16;

/** How far the starting arc clears the bar: enough for a seated throw to the table's very end. */
const HEADROOM = 0.4;

const FAR_CUPS = CUP_SPOTS.filter(({ z }) => z < 0);
const CUPS_Z = nth(FAR_CUPS, 0).z;
const CUPS_AWAY = RELEASE.z - CUPS_Z;

const powerFor = (z: number): number => (z - LENGTH.weakest) / (LENGTH.strongest - LENGTH.weakest);

/** While a thrower winds up, the power swings from nothing to full in this long, and back again. */
export const SWING_MS = 1500;

/** The power at which a toss first lands past the middle, at the cups, and past the end. */
export const POWER_MARKS: { far: number; cups: number; end: number } = {
  far: powerFor(0),
  cups: powerFor(CUPS_Z),
  end: powerFor(-END),
};

/** The height above the ground to beat. Seated, a throw must go as high as it goes far, or up to the ceiling. */
export function barOf(state: BeerDieState, distance = CUPS_AWAY): number {
  const { height } = state.options;
  return isSeated(state) ? Math.min(TABLE_HEIGHTS.seated + distance, height ?? Infinity) : (height ?? STANDING.height);
}

const usualBar = ({ height }: Pitch): number =>
  height === TABLE_HEIGHTS.seated ? height + CUPS_AWAY : STANDING.height;

/** The aim that comes down on a spot from a peak so high above the ground, or as near as the controls go. */
export const aimAt = (pitch: Pitch, { x, z }: Spot, peak: number): Aim => ({
  across: clamp(x / WIDEST, -1, 1),
  arc: clamp((peak - pitch.height - RISE.flattest) / (RISE.highest - RISE.flattest), 0, 1),
  power: clamp(powerFor(z), 0, 1),
});

export const safePeak = (bar: number): number => bar + HEADROOM;

/** A legal arc onto the opposite cup. Pass `bar` where the table may have set its own height. */
export const startAim = (pitch: Pitch, by: Player, bar = usualBar(pitch)): Aim =>
  aimAt(pitch, cupOf(teamOf(by), oppositeOf(by)), safePeak(bar));

/** The velocity that takes a die up to `peak` and down through `to`. */
export function lob(from: Point, to: Point, peak: number): Point {
  const up = Math.sqrt((2 * (peak - from.y)) / GRAVITY);
  const seconds = up + Math.sqrt((2 * (peak - to.y)) / GRAVITY);
  return { x: (to.x - from.x) / seconds, y: GRAVITY * up, z: (to.z - from.z) / seconds };
}

/** Honest aim sinks too seldom for a game, so a nearly right one is steadied. The flight itself is never helped. */
function steadied(pitch: Pitch, spot: Spot): Point {
  const cup = nth(
    highest(FAR_CUPS, (each) => -apart(each, spot)),
    0,
  );
  const pull = Math.max(0, 1 - apart(cup, spot) / PULL);
  return {
    x: spot.x + pull * (cup.x - spot.x),
    y: pitch.height + Math.sqrt(pull) * CUP.height,
    z: spot.z + pull * (cup.z - spot.z),
  };
}

/** The toss as aimed, with no luck in it. */
export function launchOf(pitch: Pitch, by: Player, aim: Aim, blitz: boolean): { position: Point; velocity: Point } {
  const position = { x: sideOf(by) * RELEASE.x, y: pitch.height + RELEASE.y, z: RELEASE.z };
  const spot = { x: aim.across * WIDEST, z: LENGTH.weakest + aim.power * (LENGTH.strongest - LENGTH.weakest) };
  const rise = blitz ? BLITZ_RISE : RISE.flattest + aim.arc * (RISE.highest - RISE.flattest);
  return { position, velocity: lob(position, steadied(pitch, spot), pitch.height + rise) };
}
