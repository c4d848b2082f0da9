import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { AnyAction } from '../engine/rules.ts';
import { GAME_IDS, type GameId } from '../games/index.ts';
import { actionMaker } from '../games/made-up-testing.ts';
import { reloaded, startMatch } from '../games/testing.ts';
import { nth, range } from '../lists.ts';
import { RunningSummary, summarise } from '../party/summarise.ts';
import { pick, seeded } from '../random.ts';
import type { Correction } from './correction.ts';
import type { MatchHost } from './host.ts';

const players = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));
const start = (game: GameId) => startMatch({ game, players, meta: { real: true } });

const act = (host: MatchHost, action: AnyAction & Record<string, unknown>) =>
  host.send({ type: 'play', step: host.view.step, play: { type: 'act', action } });
const correct = (host: MatchHost, correction: Correction) =>
  host.send({ type: 'correct', step: host.view.step, correction, dropMisfits: true });

const PLUNK = { type: 'throw', result: 'plunk', cup: 2 };
const SPIT = { type: 'spit', face: 1 };
const OUT = { type: 'throw', result: 'out' };

test('undo takes back a correction with the entries that it dropped, and redo makes it again', () => {
  const host = start('beer-die-seated');
  for (const action of [PLUNK, SPIT, OUT]) act(host, action);
  correct(host, { index: 0, action: OUT });
  const corrected = host.record.actions;
  expect(corrected).toHaveLength(2);

  host.send({ type: 'undo' });
  expect(host.record.actions).toEqual([PLUNK, SPIT, OUT]);
  host.send({ type: 'redo' });
  expect([host.record.actions, host.view.canRedo]).toEqual([corrected, false]);
});

test('the only entry can be removed and brought back', () => {
  const host = start('beer-die-seated');
  act(host, OUT);
  correct(host, { index: 0 });
  expect(host.view.canUndo).toBe(true);
  host.send({ type: 'undo' });
  expect(host.record.actions).toEqual([OUT]);
});

test('a forced move that followed a correction is undone and redone with it', () => {
  const host = start('bembel');
  for (const face of [6, 1, 1, 1, 2]) act(host, { type: 'roll', dice: [face] });
  const entered = host.record.actions;
  correct(host, { index: 4, action: { type: 'roll', dice: [6] } });
  expect(host.send({ type: 'proceed', step: host.view.step })).toBe(true);
  const moved = host.record.actions;

  host.send({ type: 'undo' });
  expect(host.record.actions).toEqual(entered);
  host.send({ type: 'redo' });
  expect(host.record.actions).toEqual(moved);
});

test.each(GAME_IDS)('%s: undo and redo retrace any entries and corrections, across restarts too', async (game) => {
  const nextAction = actionMaker(game);

  function wander(seed: number): void {
    const random = seeded(game, seed);
    let host = start(game);
    let summary = new RunningSummary(host);
    const actionsNow = (): string => JSON.stringify(host.record.actions);
    let way = [actionsNow()];
    let at = 0;
    for (let step = 0; step < 80; step++) {
      const move = pick(random, ['act', 'act', 'act', 'correct', 'correct', 'undo', 'undo', 'redo', 'redo'] as const);
      if (move === 'undo' || move === 'redo') {
        const to = at + (move === 'undo' ? -1 : 1);
        expect(host.send({ type: move })).toBe(to in way);
        if (to in way) at = to;
      } else {
        const index = pick(random, range(host.entries.length + 1));
        const state = move === 'act' ? host.view.state : host.entries[index - 1]?.state;
        const action = state && random() < 0.8 ? { ...nextAction(random, state)! } : undefined;
        const changed =
          move === 'act' ? action && act(host, action) : correct(host, { index, action, insert: random() < 0.3 });
        if (changed === true) way = [...way.slice(0, ++at), actionsNow()];
      }
      expect(actionsNow()).toBe(nth(way, at));
      expect(summary.latest).toEqual(summarise(host.record));
      if (random() < 0.1) summary = new RunningSummary((host = reloaded(host)));
    }
  }

  await fc.assert(fc.property(fc.noShrink(fc.nat()), wander), { seed: 1, numRuns: 3 });
});
