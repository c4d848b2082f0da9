import { cloneDeep } from 'es-toolkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAME_IDS, gameOf, judge, readRecord, type GameId } from '../games/index.ts';
import { actionMaker, madeUpSetup } from '../games/made-up-testing.ts';
import { GAMES } from '../games/registry.ts';
import { nth, range } from '../lists.ts';
import { MatchHost } from '../match/host.ts';
import { Replay } from '../match/replay.ts';
import { summarise } from '../party/summarise.ts';
import { seeded } from '../random.ts';
import { FORMAT, type MatchRecord } from './record.ts';
import { openingState, rule } from './referee.ts';
import { isRefusal } from './rules.ts';

const bytesOf = (json: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(json));

/** Takes a file as far as the app would. Says whether the referee accepted it. */
function open(bytes: Uint8Array): boolean {
  const record = readRecord(bytes);
  const verdict = isRefusal(record) ? record : judge(record);
  if (isRefusal(verdict)) expect(verdict.refused).toMatch(/\w/);
  if (isRefusal(record) || isRefusal(verdict)) return false;

  expect(verdict.awaiting === null).toBe(verdict.over);
  expect(summarise(record)).toMatchObject({ over: verdict.over });
  expect(Replay.of(gameOf(record), record)).toHaveProperty('view.replay.of', record.actions.length);
  // The host may still refuse the `meta`, which means nothing to the referee.
  const host = MatchHost.resume(gameOf(record), record);
  if (!isRefusal(host)) expect(host.view.turn?.awaiting ?? null).toBe(verdict.awaiting);
  return true;
}

function madeUpRecord(id: GameId, seed: number, nextAction: ReturnType<typeof actionMaker>): MatchRecord {
  const { rules } = GAMES[id];
  const random = seeded(id, seed);
  const setup = madeUpSetup(random, id);
  let state = openingState(rules, setup);
  const actions = range(1 + (seed % 80)).flatMap(() => {
    const action = nextAction(random, state);
    const entry = action && rule(rules, state, action);
    if (!entry || isRefusal(entry)) return [];
    state = entry.state;
    return action;
  });
  return { format: FORMAT, ...setup, actions, meta: { id: 'match', seed: 'luck' } };
}

/** Every field and list item, however deep. */
const placesIn = (value: unknown): [Record<string, unknown>, string][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [[value as Record<string, unknown>, key], ...placesIn(inner)])
    : [];

const anything = fc.oneof(fc.integer({ min: -1, max: 7 }), fc.constant(undefined), fc.jsonValue({ maxDepth: 2 }));

/** What the app itself keeps in a `meta`, with any value. */
const notes = fc.dictionary(
  fc.constantFrom('plays', 'passed', 'person', 'bot', 'automatic', 'real', 'pour', 'fixture', 'undone', 'owed'),
  fc.oneof(anything, fc.array(fc.record({ type: fc.constantFrom('roll', 'drop', 'wait') }), { maxLength: 2 })),
  { maxKeys: 3 },
);

test('any bytes, and any JSON, get a refusal in words', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.jsonValue().map(bytesOf)), (bytes) => {
      expect(open(bytes)).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe.each(GAME_IDS)('%s', (id) => {
  const nextAction = actionMaker(id);
  const records = fc.noShrink(fc.nat()).map((seed) => madeUpRecord(id, seed, nextAction));
  const runs = { seed: 1, numRuns: 30 };

  test('a match with house rules and the table’s own actions opens everywhere', async () => {
    await fc.assert(
      fc.property(records, (record) => open(bytesOf(record))),
      runs,
    );
  });

  test('a changed field or an odd note gets a verdict or a refusal', async () => {
    const changes = fc.array(fc.tuple(fc.nat(), anything, notes), { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.property(records, changes, (record, each) => {
        for (const [at, value, meta] of each) {
          const changed = cloneDeep(record);
          const places = placesIn(changed);
          const [holder, key] = nth(places, at % places.length);
          holder[key] = value;
          open(bytesOf(changed));

          const noted = <Holder>(one: Holder): Holder => ({ ...one, meta });
          const { players, actions } = record;
          const all = { players: players.map(noted), actions: actions.map(noted), meta: { ...record.meta, ...meta } };
          expect(open(bytesOf({ ...record, ...all }))).toBe(true);
        }
      }),
      { ...runs, numRuns: runs.numRuns / 3 },
    );
  });
});
