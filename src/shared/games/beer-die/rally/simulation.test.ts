import { describe, expect, test } from 'vitest';
import type { Refusal } from '../../../engine/rules.ts';
import type { MatchHost } from '../../../match/host.ts';
import type { MatchView } from '../../../match/messages.ts';
import type { Play } from '../../../match/plays.ts';
import { accepted, reloaded, resumeMatch } from '../../testing.ts';
import { membersOf, partnerOf, type Team } from '../teams.ts';
import { aimAt } from './aim.ts';
import { HAND_RADIUS, nearestTo } from './hands.ts';
import { rallyTime, watched, watchedAfter } from './pace.ts';
import { cupOf, pitchOf, type BeerDieState } from './table.ts';
import { BOTH_GAMES, hostOf, MEDIUM, onTheDie, playOut, proceed, type BeerDie } from './testing.ts';
import type { Chance, Rally, Reach } from './types.ts';

const PEOPLE = [undefined, undefined, undefined, undefined];

const viewOf = (host: MatchHost): MatchView<BeerDieState, unknown, Rally> =>
  host.view as MatchView<BeerDieState, unknown, Rally>;
const rallyOf = (host: MatchHost): Rally => accepted(viewOf(host).animation);
const play = (host: MatchHost, made: Play): boolean | Refusal =>
  host.send({ type: 'play', step: host.view.step, play: made });
const reach = (host: MatchHost, made: Reach, leg = 0): boolean | Refusal => play(host, { type: 'reach', leg, ...made });

function tossAt(host: MatchHost, spot = { x: 0, z: -0.8 }): void {
  if (host.view.turn?.awaiting === 'call') accepted(play(host, { type: 'drop', guess: 'high' }));
  accepted(play(host, { type: 'toss', aim: aimAt(pitchOf(viewOf(host).state, 0), spot, 3.4) }));
}

function settle(host: MatchHost): void {
  while (host.view.live) proceed(host);
}

/** Four people, with a die in the air that `player` should catch. */
function inTheAir(game: BeerDie): { host: MatchHost; chance: Chance; player: number } {
  for (let seed = 0; ; seed++) {
    const host = hostOf(game, `air-${seed}`, PEOPLE);
    tossAt(host);
    const { chances, near } = rallyOf(host);
    const [chance] = chances;
    if (chance && chance.at.z < -1.5 && Math.abs(chance.at.x) < 0.3)
      return { host, chance, player: accepted(nearestTo(near, chance)) };
  }
}

test.each<[BeerDie, Record<string, unknown>]>([
  ['beer-die-seated', {}],
  ['beer-die-seated', { target: 3, starter: 3, flicks: true, multiples: true, spectators: true, height: 2.2 }],
  ['beer-die-standing', {}],
  ['beer-die-standing', { target: 7, fifa: false, cups: 'plastic', bobbles: 'none', spitFives: true, height: 3.5 }],
  ['beer-die-standing', { target: 5, bobbles: 'accidental', picks: true, extremeBobbles: true, height: 2 }],
])('bots finish %s with %j, and the referee agrees', (game, options) => {
  const host = playOut(hostOf(game, 'options', ['easy', 'hard', 'medium', 'easy'], options));
  const resumed = reloaded(host);
  expect(resumed.view.outcome?.winners).toHaveLength(2);
  expect(resumed.view.state).toEqual(host.view.state);
  expect(rallyOf(resumed).attempts).toEqual(rallyOf(host).attempts);
});

describe.each(BOTH_GAMES)('%s', (game) => {
  test('an undone throw flies as it did', () => {
    const { host, chance, player } = inTheAir(game);
    const before = viewOf(host).state;
    reach(host, onTheDie(chance, player));
    settle(host);
    host.send({ type: 'undo' });
    expect(viewOf(host).state).toEqual(before);
    tossAt(host, { x: 0.5, z: 0.5 });
    expect(rallyOf(host).chances).toEqual([chance]);
  });

  test('a match resumed halfway goes on as it would have', () => {
    const host = hostOf(game, 'resume', MEDIUM, { target: 3 });
    while (host.record.actions.length < 3) proceed(host);
    const resumed = reloaded(host);
    expect(playOut(resumed).record.actions).toEqual(playOut(host).record.actions);
  });

  test('a bot’s catch is shown again after a resume, though a person has taken its seat', () => {
    const host = hostOf('beer-die-seated', 'relieved', MEDIUM);
    while (host.view.live || !(host.view.animation && rallyOf(host).attempts.length > 0)) proceed(host);
    const flown = rallyOf(host);
    for (const player of membersOf(0).concat(membersOf(1)))
      accepted(play(host, { type: 'act', action: { type: 'substitute', player, name: 'Eve' } }));
    expect(rallyOf(reloaded(host))).toEqual(flown);
  });

  test('a stale leg, a thrower’s hand and a closed hand do nothing', () => {
    const { host, chance, player } = inTheAir(game);
    expect(reach(host, onTheDie(chance, player), 1)).toBe(false);
    expect(reach(host, onTheDie(chance, rallyOf(host).by))).toBe(false);
    const time = watchedAfter(rallyOf(host), chance.time, -0.3);
    expect(reach(host, { player, time, hand: { x: 0, z: -0.2 } })).toBe(true);
    expect(reach(host, onTheDie(chance, player))).toBe(false);
    expect(reach(host, { ...onTheDie(chance, partnerOf(player)), time: 0 })).toBe(false);
    expect(reach(host, onTheDie(chance, partnerOf(player)))).toBe(true);
    expect(rallyOf(host).attempts.map(({ result }) => result)).toEqual(['missed', 'caught']);
  });

  test('a press after the chance has closed never gets a touch', () => {
    const { host, chance, player } = inTheAir(game);
    const { until } = rallyOf(host);
    expect(reach(host, { ...onTheDie(chance, player), time: until + 1 })).toBe(false);
    expect(reach(host, { ...onTheDie(chance, player), time: until + 0.01 })).toBe(true);
    expect(rallyOf(host).attempts).toMatchObject([{ time: until, result: 'missed' }]);
  });

  test('time slows for a chance, and a bobble changes nothing that has been watched', () => {
    const { host, chance, player } = inTheAir(game);
    const before = rallyOf(host);
    expect(watched(before, chance.time) - watched(before, chance.time - 0.1)).toBeGreaterThan(0.3);
    reach(host, { player, time: chance.time, hand: { x: chance.at.x + 1.3 * HAND_RADIUS, z: chance.at.z } });
    const after = rallyOf(host);
    expect(after.legs).toHaveLength(2);
    for (const time of [0, 0.5, chance.opens, after.from])
      expect(watched(after, time)).toBeCloseTo(watched(before, time), 9);
    for (const time of [0, 0.5, after.from, after.until, 30])
      expect(rallyTime(after, watched(after, time))).toBeCloseTo(time, 9);
  });

  test('bots leave a person’s die to that person', () => {
    const host = hostOf(game, 'leave', ['easy', 'easy', undefined, 'hard'], { target: 99 });
    for (let theirs = 0; theirs < 10;) {
      const { live, next, turn } = host.view;
      const chance = live ? rallyOf(host).chances.at(-1) : undefined;
      if (chance && nearestTo(rallyOf(host).near, chance) === 2) {
        expect(rallyOf(host).plans).toEqual([]);
        theirs++;
      }
      if (next !== 'person') proceed(host);
      else if (turn?.awaiting === 'spit') play(host, { type: 'drop' });
      else tossAt(host);
    }
  });

  test('the ruling is the same at 30, 60 and 144 frames a second', () => {
    // Player 2 presses at the same watched moment however often the screen draws, and is heard at the next frame.
    const actionsAt = (framesASecond: number): unknown[] => {
      const host = hostOf(game, 'frames', ['medium', 'medium', undefined, 'medium'], { target: 99 });
      let clock = 0;
      while (host.record.actions.length < 24) {
        const { live, next, turn } = host.view;
        if (!live) {
          clock = 0;
          if (next !== 'person') proceed(host);
          else if (turn?.awaiting === 'spit') play(host, { type: 'drop' });
          else tossAt(host);
          continue;
        }
        const rally = rallyOf(host);
        const leg = rally.legs.length - 1;
        const chance = accepted(rally.chances[leg]);
        const time = watchedAfter(rally, chance.time, [-0.18, 0, 0.1][host.record.actions.length % 3] ?? 0);
        const presses = nearestTo(rally.near, chance) === 2 && time > rally.from && time <= rally.until;
        const shown = rallyTime(rally, clock);
        if (presses && shown >= time) reach(host, { ...onTheDie(chance, 2), time }, leg);
        else if (shown >= rally.until) proceed(host);
        else clock += 1 / framesASecond;
      }
      return host.record.actions;
    };
    const slowest = actionsAt(30);
    expect(slowest).toContainEqual(expect.objectContaining({ defender: 2 }));
    expect(actionsAt(60)).toEqual(slowest);
    expect(actionsAt(144)).toEqual(slowest);
  });
});

describe('standing up', () => {
  const stood = (host: MatchHost, team: Team): boolean | Refusal => play(host, { type: 'stood', team });

  test('is a fault in the throwers, and spoils the defenders’ catch', () => {
    const { host, chance, player } = inTheAir('beer-die-seated');
    reach(host, onTheDie(chance, player));
    settle(host);
    expect(stood(host, 1)).toBe(true);
    expect(viewOf(host).state.score).toEqual([1, 0]);
    expect(stood(host, 0)).toBe(true);
    expect(host.record.actions).toMatchObject([{ result: 'dropped', how: 'stood', faults: ['stood'] }]);
    expect(viewOf(host).state.score).toEqual([0, 0]);
    expect(stood(host, 0)).toHaveProperty('refused');
    expect(stood(host, 1)).toHaveProperty('refused');
  });

  test('leaves the throw to be shown again after a resume', () => {
    const { host, chance, player } = inTheAir('beer-die-seated');
    reach(host, onTheDie(chance, player));
    settle(host);
    const flown = rallyOf(host);
    for (const team of [1, 0] as const) {
      expect(stood(host, team)).toBe(true);
      expect(rallyOf(reloaded(host))).toEqual(flown);
    }
  });

  test('is refused before a throw, after a drop and in the standing game', () => {
    expect(stood(hostOf('beer-die-seated', 'none', PEOPLE), 0)).toHaveProperty('refused');
    for (const game of BOTH_GAMES) {
      const { host } = inTheAir(game);
      settle(host);
      expect(stood(host, 1)).toHaveProperty('refused');
    }
  });
});

describe('in the standing game', () => {
  test('a person on team 0 calls the roll', () => {
    const host = hostOf('beer-die-standing', 'call', ['easy', undefined, 'easy', 'easy']);
    expect(host.view.next).toBe('person');
    expect(play(host, { type: 'drop' })).toHaveProperty('refused');
    expect(play(host, { type: 'drop', guess: 'low' })).toBe(true);
    const { end } = accepted(rallyOf(host).legs[0]).flight;
    expect(host.record.actions).toMatchObject([
      { type: 'call', team: 0, guess: 'low', face: 'face' in end && end.face },
    ]);
  });

  /** Four people, one of whom has just sunk a cup at this end of the table. */
  function afterSinking(cup: number, awaiting: string): MatchHost {
    for (let seed = 0; ; seed++) {
      const host = hostOf('beer-die-standing', `sink-${seed}`, PEOPLE, { spitFives: true });
      tossAt(host, cupOf(0, cup));
      settle(host);
      if (host.view.turn?.awaiting === awaiting) return host;
    }
  }

  test('a sink is tallied, and its spit gives a face', () => {
    const host = afterSinking(2, 'spit');
    const { by } = rallyOf(host);
    expect(viewOf(host).state).toMatchObject({ sinks: [0, 0, 0, 0].with(by, 1) });
    expect(play(host, { type: 'drop' })).toBe(true);
    expect(host.record.actions.at(-1)).toHaveProperty('face', expect.any(Number));
  });

  test('a forfeit waits for a person on the team, and bots accept it', () => {
    const host = afterSinking(0, 'forfeit');
    const tossers = membersOf(rallyOf(host).near);
    const withBots = (bots: number[]): MatchHost => {
      const players = host.record.players.map(({ name }, seat) => ({
        name,
        meta: bots.includes(seat) ? { bot: 'easy' } : {},
      }));
      return resumeMatch({ ...host.record, players });
    };
    expect(withBots(tossers.slice(0, 1)).view.next).toBe('person');
    const bots = withBots(tossers);
    proceed(bots);
    expect(bots.record.actions.at(-1)).toMatchObject({ type: 'forfeit', accept: true });
  });
});
