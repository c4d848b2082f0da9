import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { MatchRecord } from '../engine/record.ts';
import { openingState, replay, rule, type Entry } from '../engine/referee.ts';
import { FACES, isRefusal } from '../engine/rules.ts';
import { range, sum } from '../lists.ts';
import { pick, seeded, type Random } from '../random.ts';
import { ENGLISH } from '../text/index.ts';
import * as seated from './beer-die/seated/types.ts';
import * as standing from './beer-die/standing/types.ts';
import { PLAYERS, TEAMS } from './beer-die/teams.ts';
import { onRing, square } from './bembel/board.ts';
import { FULL_CAN, MODES, type BembelState } from './bembel/types.ts';
import { GAME_IDS, readRecord, type GameId } from './index.ts';
import { GAMES } from './registry.ts';
import { rulePageOf } from './rulebook.ts';
import { testMatch, times } from './testing.ts';

/** For each field, values to choose from. Many choices clash, and the referee weeds those out. */
type Choices = Record<string, readonly unknown[]>;

const sometimes = (values: readonly unknown[]): unknown[] => [...values, ...times(4 * values.length, undefined)];
const FLAG = [true, false];
const GUESTS = range(12);

const CHOICES: Record<GameId, { players: number[]; options: Choices; actions: Record<string, Choices> }> = {
  bembel: {
    players: [2, 3, 4, 6, 16],
    options: { mode: MODES, cans: [1, 2, undefined] },
    actions: { roll: { dice: FACES.map((face) => [face]) }, move: { can: range(4) }, 'roll-off': {} },
  },
  'beer-die-seated': {
    players: [4],
    options: { target: [1, 3], starter: PLAYERS, flicks: FLAG, multiples: FLAG, spectators: FLAG },
    actions: {
      throw: {
        by: sometimes(PLAYERS),
        result: [...seated.RESULTS, 'dropped', 'dropped'],
        faults: sometimes([['whip'], seated.FAULTS]),
        plinks: sometimes([1, 7]),
        offCup: sometimes(FLAG),
        cup: sometimes(PLAYERS),
        shallow: sometimes(FLAG),
        face: sometimes([2, 5]),
        returnedTo: sometimes(PLAYERS),
      },
      spit: { face: [...FACES, 'off'] },
      possession: { player: PLAYERS },
      flick: { team: TEAMS },
      said: { player: PLAYERS, words: ['fifty', 'seven', undefined] },
      five: { player: PLAYERS },
      spectator: { name: ['Eve'] },
    },
  },
  'beer-die-standing': {
    players: [4],
    options: {
      target: [1, 11],
      cups: ['glass', 'plastic'],
      bobbles: ['allowed', 'none'],
      spitFives: FLAG,
      picks: FLAG,
    },
    actions: {
      call: { team: TEAMS, guess: standing.GUESSES, face: FACES },
      toss: {
        by: sometimes(PLAYERS),
        low: sometimes(FLAG),
        landed: standing.LANDINGS,
        end: standing.ENDS,
        cup: sometimes(PLAYERS),
        tink: sometimes(FLAG),
        bobble: sometimes(standing.BOBBLES),
        contact: sometimes(standing.CONTACTS),
        fifa: sometimes([{ kicker: 0 }, { kicker: 2, table: true }]),
      },
      retoss: {},
      blitz: { by: PLAYERS, cup: sometimes(PLAYERS) },
      spit: { face: FACES },
      forfeit: { accept: [true, true, true, false] },
    },
  },
  biscuit: {
    players: [2, 5, 24],
    options: {},
    actions: {
      roll: { dice: FACES.flatMap((a) => FACES.map((b) => [a, b])) },
      give: { to: GUESTS.flatMap((player) => [2, 3, 4, 5].map((drinks) => times(drinks, player))) },
      challenge: { player: GUESTS },
      last: { player: GUESTS },
      invent: { text: ['No names'] },
      broke: { player: GUESTS, rule: [0, 1] },
      nominate: { player: GUESTS },
      join: { name: ['Eve'], after: GUESTS },
      leave: { player: GUESTS },
      // Mostly refused, so that games last.
      end: { meta: [{}, ...times(100, null)] },
    },
  },
};

const reloaded = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

const choose = (random: Random, choices: Choices = {}): object =>
  Object.fromEntries(
    Object.entries(choices)
      .map(([field, values]) => [field, values[Math.floor(random() * values.length)]])
      .filter(([, value]) => value !== undefined),
  );

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const MOST_ATTEMPTS = 100_000;

/** Plays at random to the end. States are frozen, so a rule that changed one would throw. */
function randomMatch(id: GameId, seed: number): { record: MatchRecord; opening: unknown; entries: Entry[] } {
  const { rules } = GAMES[id];
  const { players, options, actions } = CHOICES[id];
  const random = seeded(id, seed);
  const match = testMatch(id, pick(random, players), choose(random, options));
  const opening = frozen(openingState(rules, match.record()));
  fc.pre(!isRefusal(opening));

  const entries: Entry[] = [];
  let state = opening;
  for (let attempt = 0; rules.turn(state) && attempt < MOST_ATTEMPTS; attempt++) {
    const type = pick(random, rules.allowed(state));
    const entry = rule(rules, state, frozen({ type, ...choose(random, actions[type]) }));
    if (isRefusal(entry)) continue;
    entries.push(entry);
    state = frozen(entry.state);
  }
  return { record: match.record(...entries.map(({ action }) => action)), opening, entries };
}

async function forRandomMatches(id: GameId, holds: (match: ReturnType<typeof randomMatch>) => void): Promise<void> {
  await fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      holds(randomMatch(id, seed));
    }),
    { seed: 1, numRuns: 15 },
  );
}

describe.each(GAME_IDS)('%s', (id) => {
  const { rules } = GAMES[id];

  test('random legal play ends, and changes no earlier state', async () => {
    await forRandomMatches(id, ({ entries }) => expect(rules.outcome(entries.at(-1)?.state)).toBeDefined());
  });

  test('every action has events, and each names a rule of the game', async () => {
    const ids = rulePageOf(id, ENGLISH).rules.map((each) => each.id);
    await forRandomMatches(id, ({ entries }) => {
      const unexplained = entries.filter(
        ({ events }) => !events.length || events.some((each) => !ids.includes(each.rule)),
      );
      expect(unexplained).toEqual([]);
    });
  });

  test('saving and reloading after every action changes nothing', async () => {
    await forRandomMatches(id, ({ record, opening, entries }) => {
      let state = opening;
      for (const entry of entries) {
        const again = rule(rules, reloaded(state), reloaded(entry.action));
        expect(JSON.stringify(again)).toBe(JSON.stringify(entry));
        state = entry.state;
      }
      const saved = readRecord(new TextEncoder().encode(JSON.stringify(record)));
      expect(isRefusal(saved) ? saved : replay(rules, saved)).toEqual({ state });
    });
  });
});

test('Bembel conserves cider, and no two cans share a square', async () => {
  await forRandomMatches('bembel', ({ entries }) => {
    for (const { state } of entries) {
      const { sides, drunk } = state as BembelState;
      const cans = sides.flatMap((side) => side.cans.map((can) => ({ ...can, colour: side.colour })));
      expect(sum(cans.map(({ ml }) => ml)) + sum(drunk)).toBe(cans.length * FULL_CAN);
      const squares = cans
        .filter(({ at }) => typeof at === 'number')
        .map(({ at, colour }) => (onRing(at) ? square(colour, at) : `${colour} ${at}`));
      expect(new Set(squares).size).toBe(squares.length);
    }
  });
});
