import { Quaternion, Vec3 } from 'cannon-es';
import { describe, expect, test } from 'vitest';
import { nth, range } from '../../lists.ts';
import { between, seeded, type Random } from '../../random.ts';
import { lastPose, topFace, upness } from '../test-rolls.ts';
import { POSE } from '../trajectory.ts';
import { deepestDent, heightGained, motionlessTail, passesThroughCup } from './test-audit.ts';
import type { Flight, Launch, Touch } from './flight.ts';
import { fly } from './fly.ts';
import { CUP, CUP_SPOTS, DIE_EDGE, depthOf, TABLE, TABLE_HEIGHTS, type Pitch } from './pitch.ts';
import { orientationAt, positionAt } from './poses.ts';
import { awkwardTosses, blitz, byCup, launchOf, lob, pitchOf } from './test-tosses.ts';

const TARGET = 2;
const SPOT = CUP_SPOTS[TARGET];
const FULL = pitchOf('glass', 1);
const LAST_SIP = pitchOf('plastic', 0.2, TABLE_HEIGHTS.seated);

const many = (pitch: Pitch, count: number, launch: (random: Random) => Launch): Flight[] =>
  range(count).map((n) => fly(pitch, launch(seeded('fly', n))));

const story = ({ touches }: Flight): Touch['what'][] => touches.map(({ what }) => what);

const having = (flights: Flight[], what: Touch['what']): Flight[] =>
  flights.filter((flight) => story(flight).includes(what));

const drop = (pitch: Pitch, radius: number, random: Random): Launch =>
  launchOf(byCup(pitch, SPOT, radius, CUP.height + 0.3, random), { x: 0, y: 0, z: 0 }, random);

const lobsAtCup = (pitch: Pitch, radius: number, count = 40): Flight[] =>
  many(pitch, count, (random) => lob(pitch, byCup(pitch, SPOT, radius, CUP.height, random), 2.2, random));

describe('a cup', () => {
  test('keeps a die that is dropped into it', () => {
    for (const flight of many(FULL, 20, (random) => drop(FULL, 0.01, random))) {
      expect(flight.touches).toMatchObject([{ what: 'into-cup', cup: TARGET }]);
      expect(flight.end).toEqual({ on: 'cup', cup: TARGET, face: topFace(lastPose(flight.die)), covered: true });
    }
  });

  test('is touched once by a die that is dropped on its rim', () => {
    for (const flight of many(FULL, 20, (random) => drop(FULL, CUP.mouth / 2 + 0.003, random))) {
      expect(flight.touches[0]).toMatchObject({ what: 'cup', cup: TARGET });
      expect(nth(flight.touches, 0).at.y).toBeCloseTo(FULL.height + CUP.height, 2);
      expect(flight.touches[1]?.what).not.toBe('cup');
    }
  });

  test.each([2, 14])('is touched and not entered by a die that hits its side at %d m/s', (speed) => {
    const beside = { x: SPOT.x, y: FULL.height + 0.07, z: SPOT.z + 0.1 };
    for (const flight of many(FULL, 20, (random) => launchOf(beside, { x: 0, y: 0, z: -speed }, random))) {
      expect(flight.touches[0]).toMatchObject({ what: 'cup', cup: TARGET });
      expect(story(flight)).not.toContain('into-cup');
    }
  });

  test('can take a die off its rim', () => {
    const stories = many(FULL, 20, (random) => drop(FULL, CUP.mouth / 2 - 0.007, random)).map(story);
    expect(stories).toContainEqual(['cup', 'into-cup']);
  });

  test('does not cover a die with its last sip', () => {
    expect(depthOf(0.2)).toBeLessThan(DIE_EDGE);
    expect(depthOf(1)).toBeCloseTo(0.095);
    const { end } = fly(LAST_SIP, drop(LAST_SIP, 0, seeded('shallow')));
    expect(end).toMatchObject({ on: 'cup', covered: false });
  });

  test('throws a die out more often when it is low, and when it is glass', () => {
    const outs = (pitch: Pitch): number => having(lobsAtCup(pitch, 0.015), 'out-of-cup').length;
    expect(outs(FULL)).toBe(0);
    expect(outs(LAST_SIP)).toBeGreaterThan(0);
    expect(outs(pitchOf('glass', 0.2))).toBeGreaterThan(2 * outs(LAST_SIP));
  });

  test('falls to a lob only when it is plastic and nearly empty', () => {
    const spills = (pitch: Pitch): number => having(lobsAtCup(pitch, CUP.mouth / 2 - 0.003), 'tipped-cup').length;
    expect(spills(LAST_SIP)).toBeGreaterThan(4);
    expect(spills(pitchOf('plastic', 1))).toBe(0);
    expect(spills(pitchOf('glass', 0.2))).toBe(0);
  });

  test('stays as an earlier leg left it', () => {
    const random = seeded('legs');
    const flight = fly(LAST_SIP, blitz(LAST_SIP, byCup(LAST_SIP, SPOT, 0, 0.1, random), 9, random));
    expect(story(flight)).toContain('tipped-cup');
    const elsewhere = launchOf({ x: 3, y: 1, z: 0 }, { x: 0, y: 2, z: 0 }, random);
    expect(fly(LAST_SIP, elsewhere, { flight, time: 0.05 }).cups).toEqual(CUP_SPOTS.map(() => undefined));

    const next = fly(LAST_SIP, elsewhere, { flight, time: flight.seconds });
    const [before, after] = [nth(flight.cups, TARGET), nth(next.cups, TARGET)];
    if (!before || !after) throw new Error('The cup has no track');
    expect(positionAt(next, 0, after).z).toBeCloseTo(positionAt(flight, flight.seconds, before).z, 4);
    const { x, y, z, w } = orientationAt(next, next.seconds, after);
    expect(new Quaternion(x, y, z, w).vmult(Vec3.UNIT_Y).y).toBeLessThan(0.3);
    expect(story(next)).not.toContain('tipped-cup');
  });

  test('goes on falling in the next leg', () => {
    const random = seeded('legs');
    const flight = fly(LAST_SIP, blitz(LAST_SIP, byCup(LAST_SIP, SPOT, 0, 0.1, random), 9, random));
    const elsewhere = launchOf({ x: 3, y: 1, z: 0 }, { x: 0, y: 2, z: 0 }, random);
    const next = fly(LAST_SIP, elsewhere, { flight, time: nth(flight.touches, 0).time + 0.01 });
    expect(next.touches[0]).toMatchObject({ what: 'tipped-cup', cup: TARGET });
  });
});

describe('the table', () => {
  test('sends a 3 m toss 0.4 to 0.9 m up and off its far end, as a rule', () => {
    const target = (random: Random) => ({ x: between(random, -0.2, 0.2), y: FULL.height, z: -0.7 });
    const flights = many(FULL, 100, (random) => lob(FULL, target(random), 3, random));
    const typical = flights.filter((flight) => {
      const { time } = nth(flight.touches, 0);
      const hop = Math.max(...range(60).map((step) => positionAt(flight, time + step / 100).y)) - FULL.height;
      return hop > 0.4 && hop < 0.9 && positionAt(flight, flight.seconds).z < -TABLE.length / 2;
    });
    expect(typical.length).toBeGreaterThan(80);
  });

  test('keeps a gently rolled die flat, with the face on top and few touches', () => {
    const start = { x: 0, y: FULL.height + 0.03, z: 0.5 };
    for (const flight of many(FULL, 60, (random) => launchOf(start, { x: 0, y: 0, z: -0.8 }, random))) {
      const pose = lastPose(flight.die);
      expect(flight.end).toEqual({ on: 'table', face: topFace(pose) });
      expect(upness(pose, topFace(pose))).toBeGreaterThan(0.995);
      expect(pose.at.y).toBeCloseTo(FULL.height + DIE_EDGE / 2, 3);
      expect(flight.touches.length).toBeLessThan(3);
    }
  });

  test('is nicked at its edge by a die whose centre is beyond it', () => {
    const over = { x: 0, y: FULL.height + 1, z: -TABLE.length / 2 - 0.005 };
    for (const flight of many(FULL, 20, (random) => launchOf(over, { x: 0, y: 0, z: 0 }, random))) {
      expect(story(flight).slice(0, 2)).toEqual(['table', 'ground']);
      expect(nth(flight.touches, 0).at.z).toBeCloseTo(-TABLE.length / 2, 2);
    }
  });

  test('is missed by a wide toss, which ends soon after it reaches the grass', () => {
    const random = seeded('wide');
    const flight = fly(FULL, lob(FULL, { x: 1.5, y: FULL.height, z: -1 }, 3, random));
    expect(new Set(story(flight))).toEqual(new Set(['ground']));
    expect(flight.end).toEqual({ on: 'ground' });
    expect(flight.seconds - nth(flight.touches, 0).time).toBeLessThan(0.4);
    expect(flight.cups).toEqual(CUP_SPOTS.map(() => undefined));
  });
});

describe('300 awkward tosses', () => {
  const tosses = awkwardTosses('quick', 300).map((toss) => ({ ...toss, flight: fly(toss.pitch, toss.launch) }));

  test('pass through nothing, gain no energy and end', () => {
    for (const { pitch, flight } of tosses) {
      expect(deepestDent(flight, pitch)).toBeLessThan(0.001);
      expect(passesThroughCup(flight, pitch)).toBe(false);
      expect(heightGained(flight)).toBeLessThan(0.02);
      expect(flight.seconds).toBeLessThan(8);
      expect(motionlessTail(flight)).toBeLessThan(1);
    }
  });

  test('have a pose for every moment, and a few touches in order', () => {
    for (const { flight } of tosses) {
      const length = (Math.round(flight.seconds / flight.interval) + 1) * POSE;
      for (const track of [flight.die, ...flight.cups]) expect(track?.length ?? length).toBe(length);
      const times = flight.touches.map(({ time }) => time);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(times.length).toBeLessThan(15);
      expect(story(flight).includes('ground')).toBe(flight.end.on === 'ground');
    }
  });

  test('come out the same again, in any order', () => {
    for (const { pitch, launch, flight } of tosses.slice(0, 40).toReversed())
      expect(fly(pitch, launch)).toEqual(flight);
  });
});
