import { describe, expect, test } from 'vitest';
import type { Face } from '../../../engine/rules.ts';
import type { Play } from '../../../match/plays.ts';
import { positionAt } from '../../../physics/toss/poses.ts';
import { between, pick, seeded } from '../../../random.ts';
import { accepted } from '../../testing.ts';
import type { SeatedState, Throw } from '../seated/types.ts';
import type { Toss } from '../standing/types.ts';
import { partnerOf, PLAYERS, teamOf } from '../teams.ts';
import { aimAt, launchOf, POWER_MARKS, startAim } from './aim.ts';
import { bouncesOf, firstMoment, landingOf } from './facts.ts';
import { CATCH_WINDOW } from './grip.ts';
import { aidedHand, HAND_RADIUS, handPlane, nearestTo } from './hands.ts';
import { scatter } from './luck.ts';
import { watchedAfter } from './pace.ts';
import type { Spot } from './plays.ts';
import { apart, beyondEdge, cupOf, END, pitchOf, SIDE, type BeerDieState } from './table.ts';
import { onTheDie, seatedState, standingState, throwOnce, type Defence, type Thrown } from './testing.ts';
import type { Chance, Rally } from './types.ts';

const TRIES = 5000;

interface Search {
  state?: BeerDieState;
  /** Where player 0 aims, give or take `spread`, and how high above the ground. */
  at: Spot;
  spread?: number;
  peak?: number;
  blitz?: boolean;
  defence?: Defence;
}

/** The first of many real throws whose action has these fields. Pinning one launch would break with any tuning. */
function find(usual: BeerDieState, search: Search, fields: object): Thrown | undefined {
  const { state = usual, at, spread = 0.06, peak = 3.45, blitz, defence } = search;
  const wanted = expect.objectContaining(fields) as { asymmetricMatch: (action: object) => boolean };
  for (let each = 0; each < TRIES; each++) {
    const aim = aimAt(pitchOf(state, 0), scatter(seeded('aim', each), at, spread), peak);
    const thrown = throwOnce(state, { type: 'toss', aim, blitz }, `luck-${each}`, defence);
    if (wanted.asymmetricMatch(thrown.action)) return thrown;
  }
  return undefined;
}

const DEEP = { x: 0, z: -0.8 };
const WIDE = { x: -0.9, z: -0.9 };
const THEIR_CUP = cupOf(0, 2);
const OWN_CUP = cupOf(0, 0);

const owner = (rally: Rally, chance: Chance): number => accepted(nearestTo(rally.near, chance));
const once =
  (defence: Defence): Defence =>
  (rally, ...rest) =>
    rally.attempts.length === 0 ? defence(rally, ...rest) : undefined;

const sure: Defence = (rally, chance) => onTheDie(chance, owner(rally, chance));
const both: Defence = (rally, chance) => onTheDie(chance, rally.attempts.length === 0 ? 2 : 3);
const wide: Defence = (rally, chance) => ({
  ...onTheDie(chance, owner(rally, chance)),
  hand: { x: chance.at.x + 1.3 * HAND_RADIUS, z: chance.at.z },
});
const early: Defence = (rally, chance) => ({
  ...onTheDie(chance, owner(rally, chance)),
  time: watchedAfter(rally, chance.time, -1.3 * CATCH_WINDOW),
});
const saved =
  (fumble: Defence): Defence =>
  (rally, chance, random) => {
    const [first] = rally.attempts;
    return first ? onTheDie(chance, partnerOf(first.player)) : fumble(rally, chance, random);
  };
const overTable: Defence = once(({ legs, pitch }) => {
  const { flight } = accepted(legs[0]);
  const rising = (bouncesOf(flight.touches)[0]?.time ?? 0) + flight.interval;
  const time = firstMoment(flight, rising, (at) => at.y > handPlane(pitch) && beyondEdge(at) < 0);
  if (time === undefined) return undefined;
  const { x, z } = positionAt(flight, time);
  return { player: 2, time, hand: { x, z } };
});

const nearlyEmpty: SeatedState = {
  ...seatedState(),
  cups: [
    { level: 5, marks: 0 },
    { level: 1, marks: 4 },
  ],
};
/** Matches any player or face. */
const some = expect.any(Number) as Face;

describe('a simulated seated throw', () => {
  test.each<[string, Search, Partial<Throw>]>([
    ['is a whip', { at: DEEP, peak: 2 }, { faults: ['whip'] }],
    ['is short', { at: { x: 0, z: 0.7 } }, { faults: ['short'] }],
    ['is heinous', { at: WIDE }, { result: 'heinous' }],
    ['goes off the side', { at: { x: SIDE - 0.1, z: -0.2 } }, { result: 'out' }],
    ['is dropped', { at: DEEP }, { result: 'dropped', how: 'floor', defender: some }],
    ['stays, and shows a face', { at: { x: 0, z: 0.3 } }, { result: 'stayed', face: some }],
    ['plinks', { at: THEIR_CUP }, { plinks: 1 }],
    ['touches a thrower’s cup', { at: OWN_CUP }, { ownPlink: true }],
    ['sinks in a thrower’s cup', { at: OWN_CUP }, { result: 'own-cup' }],
    ['plunks', { at: THEIR_CUP }, { result: 'plunk', cup: 2 }],
    ['plunks shallow', { at: THEIR_CUP, state: nearlyEmpty }, { result: 'plunk', shallow: true, face: some }],
    ['spills', { at: THEIR_CUP, state: nearlyEmpty }, { result: 'spill', cup: 2 }],
    ['is caught', { at: DEEP, defence: sure }, { result: 'caught', defender: some }],
    ['is caught off a cup', { at: THEIR_CUP, defence: sure }, { result: 'caught', offCup: true }],
    ['is caught by both partners', { at: DEEP, defence: both }, { result: 'dropped', how: 'both-partners' }],
    ['is bobbled back to stay', { at: DEEP, defence: once(wide) }, { result: 'stayed', touchedBy: some }],
    ['comes back to the throwers', { at: OWN_CUP, defence: sure }, { result: 'out', returnedTo: some }],
  ])('%s', (_, search, fields) => {
    expect(find(seatedState(), search, fields)?.action).toMatchObject(fields);
  });

  test('is no whip once it reaches a low ceiling', () => {
    const state = seatedState({ height: 2.2 });
    const thrownTo = (peak: number): object =>
      throwOnce(state, { type: 'toss', aim: aimAt(pitchOf(state, 0), DEEP, peak) }, 'ceiling').action;
    expect(thrownTo(2.25)).not.toHaveProperty('faults');
    expect(thrownTo(2.15)).toMatchObject({ faults: ['whip'] });
  });

  test('is in bounds only within 45 degrees of the far corners', () => {
    const state = seatedState();
    const results = new Set<string>();
    for (let each = 0; each < 100; each++) {
      const aim = aimAt(pitchOf(state, 0), scatter(seeded(each), { x: SIDE - 0.06, z: 0.15 - END }, 0.03), 3.6);
      const { rally, action } = throwOnce(state, { type: 'toss', aim }, `corner-${each}`);
      const { flight } = accepted(rally.legs[0]);
      const nicked = beyondEdge(accepted(landingOf(rally))) > -0.02;
      const fell = firstMoment(flight, 0, ({ y }) => y < rally.pitch.height);
      if (nicked || fell === undefined || !('result' in action) || action.result === 'spill') continue;
      const { x, z } = positionAt(flight, fell);
      const margin = Math.min(-z - END, -z - END - (Math.abs(x) - SIDE));
      if (Math.abs(margin) < 0.03) continue;
      expect(action.result).toBe(margin > 0 ? 'dropped' : 'out');
      if (Math.abs(x) > SIDE) results.add(String(action.result));
    }
    expect(results).toEqual(new Set(['dropped', 'out']));
  });

  test('is spat out to show any face, or off the table', () => {
    const state: SeatedState = { ...seatedState(), phase: { awaiting: 'spit', owner: 2 } };
    const faces = new Set<unknown>();
    for (let each = 0; each < TRIES && faces.size < 7; each++)
      faces.add(Reflect.get(throwOnce(state, { type: 'drop' }, `spit-${each}`).action, 'face'));
    expect(faces).toEqual(new Set([1, 2, 3, 4, 5, 6, 'off']));
  });
});

describe('a simulated standing toss', () => {
  const lowCups = { ...standingState(), toGo: [1, 1] } satisfies BeerDieState;
  const kicker = { kicker: 2 };

  test.each<[string, Search, Partial<Toss>]>([
    ['is low', { at: DEEP, peak: 2.6 }, { low: true }],
    ['is under the table’s own height', { at: DEEP, peak: 3.2, state: standingState({ height: 3.3 }) }, { low: true }],
    ['is short', { at: { x: 0, z: 0.3 } }, { landed: 'short' }],
    ['hits the line', { at: { x: 0, z: 0 } }, { landed: 'line' }],
    ['misses', { at: WIDE }, { landed: 'off', end: 'dropped' }],
    ['stays', { at: { x: 0, z: -0.2 } }, { landed: 'far', end: 'stayed' }],
    ['tinks', { at: THEIR_CUP }, { tink: true, end: 'dropped' }],
    ['hits a tosser’s cup', { at: OWN_CUP }, { ownTink: true }],
    ['sinks', { at: THEIR_CUP }, { end: 'cup', cup: 2 }],
    ['sinks in the tosser’s cup', { at: OWN_CUP }, { landed: 'short', end: 'cup', cup: 0 }],
    ['bounces out of a cup', { at: THEIR_CUP, spread: 0.02, state: lowCups }, { end: 'dropped', cup: 2 }],
    ['comes back for a field goal', { at: THEIR_CUP, peak: 4.2 }, { landed: 'far', fieldGoal: true }],
    ['is caught', { at: DEEP, defence: sure }, { end: 'caught', defender: some }],
    ['is caught over the table', { at: DEEP, defence: overTable }, { end: 'dropped', how: 'over-table', defender: 2 }],
    [
      'is bobbled by a wide hand, and saved',
      { at: DEEP, defence: saved(wide) },
      { end: 'caught', bobble: 'accidental' },
    ],
    ['is bobbled by an early hand', { at: DEEP, defence: saved(early) }, { end: 'caught', bobble: 'accidental' }],
    ['is bobbled back onto the table', { at: DEEP, defence: once(wide) }, { end: 'dropped', how: 'retouched' }],
    ['is kicked to the partner', { at: WIDE, defence: sure }, { end: 'caught', fifa: kicker, defender: 3 }],
    ['is kicked onto the table', { at: WIDE, defence: once(wide) }, { fifa: { ...kicker, table: true } }],
    ['is kicked into the kicker’s cup', { at: WIDE, defence: once(wide) }, { landed: 'off', end: 'cup', cup: 2 }],
  ])('%s', (_, search, fields) => {
    expect(find(standingState(), search, fields)?.action).toMatchObject(fields);
  });

  test('cannot be kicked at a table without FIFA', () => {
    const thrown = find(standingState({ fifa: false }), { at: WIDE, defence: sure }, { landed: 'off' });
    expect(thrown?.rally.chances).toEqual([undefined]);
  });

  test('that would sink as a blitz can be blocked', () => {
    const state = standingState();
    const play: Play = { type: 'toss', aim: startAim(pitchOf(state, 0), 0), blitz: true };
    let seed = 0;
    while (seed < TRIES && !('cup' in throwOnce(state, play, `blitz-${seed}`).action)) seed++;
    expect(throwOnce(state, play, `blitz-${seed}`).action).toEqual({ type: 'blitz', by: 0, cup: 2 });
    const { rally, action } = throwOnce(state, play, `blitz-${seed}`, sure);
    expect(rally.attempts).toMatchObject([{ result: 'blocked' }]);
    expect(action).toEqual({ type: 'blitz', by: 0 });
  });
});

describe.each([seatedState(), standingState()])('the controls, game %#', (state) => {
  const pitch = pitchOf(state, 0);

  test.each([0, 1])('player %i starts with a legal arc onto the opposite cup', (by) => {
    const { rally } = throwOnce(state, { type: 'toss', by, aim: startAim(pitch, by) }, 'start');
    expect(rally.peak).toBeGreaterThan(rally.bar);
    expect(apart(accepted(landingOf(rally)), cupOf(teamOf(by), by + 2))).toBeLessThan(0.2);
  });

  test.each([0.3, 1])('the power marks hold at an arc of %f', (arc) => {
    const landing = (power: number): Spot =>
      accepted(landingOf(throwOnce(state, { type: 'toss', aim: { across: 0, arc, power } }, 'marks').rally));
    expect(landing(POWER_MARKS.far - 0.05).z).toBeGreaterThan(0);
    expect(landing(POWER_MARKS.far + 0.05).z).toBeLessThan(0);
    expect(beyondEdge(landing(POWER_MARKS.end - 0.05))).toBeLessThan(0);
    expect(beyondEdge(landing(POWER_MARKS.end + 0.05))).toBeGreaterThan(0);
  });

  test('any aim and any flailing end in an action that the referee accepts', () => {
    const flail: Defence = (rally, chance, random) => ({
      player: pick(random, PLAYERS),
      time: Math.max(rally.from, chance.time + between(random, -0.12, 0.05)),
      hand: scatter(random, chance.at, HAND_RADIUS),
    });
    const results = new Set<string>();
    for (let each = 0; each < 300; each++) {
      const random = seeded('wild', each);
      const aim = { across: between(random, -1, 1), arc: random(), power: random() };
      const { rally } = throwOnce(state, { type: 'toss', by: each % 2, aim }, `wild-${each}`, flail);
      expect(rally.until).toBeGreaterThanOrEqual(rally.from);
      for (const { result } of rally.attempts) results.add(result);
    }
    expect([...results]).toEqual(expect.arrayContaining(['caught', 'bobbled', 'missed']));
  });

  test('a blitz is flatter and faster', () => {
    const velocity = (blitz: boolean): Spot & { y: number } => launchOf(pitch, 0, startAim(pitch, 0), blitz).velocity;
    expect(velocity(true).y).toBeLessThan(velocity(false).y);
    expect(-velocity(true).z).toBeGreaterThan(-2 * velocity(false).z);
  });

  test('the aid and one well-timed press make a catch', () => {
    const aided: Defence = (rally, chance) => {
      const player = owner(rally, chance);
      return { player, time: chance.time, hand: accepted(aidedHand(rally, player)) };
    };
    const { rally } = accepted(find(state, { at: DEEP, defence: aided }, { defender: some }));
    expect(rally.attempts).toMatchObject([{ result: 'caught' }]);
  });
});
