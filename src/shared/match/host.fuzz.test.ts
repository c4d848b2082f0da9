import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../engine/referee.ts';
import { GAME_IDS } from '../games/index.ts';
import { actionMaker, madeUp, madeUpSetup, shapeOf } from '../games/made-up-testing.ts';
import { GAMES } from '../games/registry.ts';
import { reloaded, startMatch } from '../games/testing.ts';
import { range } from '../lists.ts';
import { pick, seeded } from '../random.ts';

const INTENTS = 80;

test.each(GAME_IDS)('%s: whatever is sent, the record replays to what is shown', async (game) => {
  const nextAction = actionMaker(game);
  const { rules } = GAMES[game];
  // Another game's plays must do no harm either.
  const playShapes = [game, ...GAME_IDS].map((id) => shapeOf(GAMES[id].simulation.plays));

  function sendAtRandom(seed: number): void {
    const random = seeded(game, seed);
    const host = startMatch(madeUpSetup(random, game), String(seed));

    for (let sent = 0; sent < INTENTS; sent++) {
      const { step, state, setup, real } = host.view;
      const { actions } = host.record;
      const everybody = range(setup.players.length);
      const action = nextAction(random, state);
      const index = pick(random, range(actions.length + 1));
      const intent = pick(random, [
        { type: 'undo' },
        { type: 'redo' },
        { type: 'proceed', step },
        { type: 'pass', player: pick(random, [-1, ...everybody]) },
        { type: 'dice', real: random() < 0.6 },
        { type: 'stand-in', step, players: everybody },
        { type: 'stand-in', step, players: everybody.filter(() => random() < 0.7) },
        { type: 'play', step, play: madeUp(random, pick(random, playShapes)) },
        ...range(real ? 6 : 1).map(() => ({
          type: 'play',
          step,
          play: { type: 'act', action: action ?? { type: '' } },
        })),
        {
          type: 'correct',
          step,
          correction: { index, action: random() < 0.7 ? action : undefined, insert: random() < 0.3 },
          dropMisfits: random() < 0.7,
        },
      ]);
      const before = JSON.stringify(host.record);
      const changed = host.send(intent);
      const saved = JSON.stringify(host.record);
      if (changed !== true) expect(saved).toBe(before);
      expect(JSON.stringify(replay(rules, JSON.parse(saved)))).toBe(JSON.stringify({ state: host.view.state }));
    }
    expect(reloaded(host).view.setup).toEqual(host.view.setup);
  }

  await fc.assert(fc.property(fc.noShrink(fc.nat()), sendAtRandom), { seed: 1, numRuns: 5 });
});
