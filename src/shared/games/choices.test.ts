import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rule } from '../engine/referee.ts';
import { isRefusal } from '../engine/rules.ts';
import { actionOf } from '../match/plays.ts';
import { isPrompt } from '../match/prompt.ts';
import { advance } from '../match/simulation.ts';
import { between, pick, seeded } from '../random.ts';
import { ENGLISH } from '../text/index.ts';
import { onTheDie } from './beer-die/rally/testing.ts';
import { GAME_IDS } from './index.ts';
import { madeUpSetup } from './made-up-testing.ts';
import { GAMES } from './registry.ts';
import { startMatch } from './testing.ts';

const STEPS = 40;

/** An answer that fills in whatever a choice asks for. `live` is the throw in the air. */
function answerTo({ input, player }, live, random) {
  if (input?.kind === 'text') return { text: 'Eve' };
  if (input?.kind === 'reflex') return { values: onTheDie(live.chances.at(-1), player) };
  return input ? { swipe: { heading: between(random, -0.1, 0.1), length: between(random, 0.4, 0.8) } } : {};
}

/** Every play that the choices lead to, through all further questions. A long run of picks is sampled. */
function playsFrom(choices, live, random, depth = 0) {
  return (depth > 2 ? [pick(random, choices)] : choices).flatMap((choice) => {
    const taken = choice.take(answerTo(choice, live, random));
    expect(taken, choice.id).toBeDefined();
    return isPrompt(taken) ? playsFrom(taken.choices, live, random, depth + 1) : [taken];
  });
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = GAMES[id];

  /** Why the rules would not take the play, if they would not. The match itself is left as it is. */
  function objection({ view: { state, live, animation } }, play, random) {
    const moment = { state, live: live ? animation : undefined, levelOf: () => undefined };
    const progress = actionOf(play) ? { action: play.action } : advance(game.simulation, moment, play, random);
    const ruled = progress?.action ? rule(game.rules, state, progress.action) : progress;
    return isRefusal(ruled) ? ruled.refused : undefined;
  }

  function wander(seed, real) {
    const random = seeded(id, seed);
    const { players, options } = madeUpSetup(random, id);
    const host = startMatch(
      { game: id, players: players.map(({ name }) => ({ name })), options, meta: { real } },
      `${seed}`,
    );

    for (let count = 0; count < STEPS; count++) {
      const { setup, state, live, animation, allowed, step, turn } = host.view;
      const position = { setup, state, real, live: live ? animation : undefined };
      const prompt = game.prompt(position, ENGLISH);
      if (!prompt && !turn) return;
      const plays = playsFrom(prompt?.choices ?? [], position.live, random);
      if (!live) expect(plays).not.toEqual([]);

      const newcomer = game.newcomer?.(position, { name: 'Eve' }, ENGLISH) ?? [];
      const asides = live ? [] : [game.asides?.(position, ENGLISH) ?? [], newcomer].flat();
      const besides = asides.flatMap((aside) =>
        // "Stood up!" is always on offer, and is answered with a reason where it would not change the last throw.
        playsFrom([aside], undefined, random).filter(
          ({ type, action }) => type !== 'stood' && (!aside.waits || allowed.includes(action.type)),
        ),
      );
      for (const play of [...plays, ...besides])
        expect(objection(host, play, random), JSON.stringify(play)).toBeUndefined();

      const lasting = besides.filter(({ action }) => action.type !== 'end');
      const play = pick(random, lasting.length > 0 && random() < 0.15 ? lasting : live ? [{ type: 'wait' }] : plays);
      const isAutomatic = !real && !live && host.view.next !== 'person' && plays.includes(play);
      expect(host.send(isAutomatic ? { type: 'proceed', step } : { type: 'play', step, play })).toBe(true);
    }
  }

  test.each([
    ['at a real table', true, 12],
    ['on screen', false, 5],
  ])('%s, every choice leads to a play that the rules accept', async (_, real, numRuns) => {
    await fc.assert(
      fc.property(fc.noShrink(fc.nat()), (seed) => wander(seed, real)),
      { seed: 1, numRuns },
    );
  });
});
