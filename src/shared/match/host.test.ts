import { describe, expect, test } from 'vitest';
import { reloaded, resumeMatch, startMatch } from '../games/testing.ts';

const ANN = { name: 'Ann' };
const BEN = { name: 'Ben' };
const BOT = { name: 'Hops', meta: { bot: 'hard' } };

const start = (players, options = {}, seed = 'a') => startMatch({ game: 'bembel', players, options }, seed);

const play = (host, what) => host.send({ type: 'play', step: host.view.step, play: what });
const roll = (host, power = 0.5) => play(host, { type: 'roll', flick: { power, heading: power } });
const faces = (host) => host.record.actions.flatMap((action) => action.dice ?? []);

/** Takes the next step, whoever's it is. */
function advance(host, power = 0.5) {
  const { next, step, state } = host.view;
  if (next !== 'person') return host.send({ type: 'proceed', step });
  if (state.phase.awaiting !== 'move') return roll(host, power);
  return play(host, { type: 'act', action: { type: 'move', can: state.phase.moves[0].can } });
}

function advanceUntil(host, done, power) {
  while (!done(host.view)) expect(advance(host, power)).toBe(true);
  return host;
}

describe('intents', () => {
  test('twenty presses for one prompt are one roll', () => {
    const host = start([ANN, BEN]);
    const press = { type: 'play', step: host.view.step, play: { type: 'roll' } };
    expect(Array.from({ length: 20 }, () => host.send(press)).filter(Boolean)).toHaveLength(1);
    expect(host.record.actions).toHaveLength(1);
  });

  test('nobody can name their own roll', () => {
    const host = start([ANN, BEN]);
    expect(play(host, { type: 'act', action: { type: 'roll', dice: [6] } })).toEqual({
      refused: 'On screen, only the die says what was thrown.',
    });
    expect(host.record.actions).toEqual([]);
  });

  test('a person cannot play for a bot, nor proceed for a person', () => {
    expect(roll(start([BOT, ANN]))).toBe(false);
    expect(start([ANN, BOT]).send({ type: 'proceed', step: 0 })).toBe(false);
  });

  test('a bot stands in for one turn of someone who is away, and for nobody else', () => {
    const host = start([ANN, BEN]);
    const standIn = () => host.send({ type: 'stand-in', step: host.view.step, players: [0] });
    expect([standIn(), standIn()]).toEqual([true, false]);
    expect(host.view).toMatchObject({ turn: { player: 1 }, next: 'person' });
  });

  test('standing in for someone else does not set a held bot going, which would lose the redo', () => {
    const host = advanceUntil(start([BOT, BEN]), ({ step }) => step > 0);
    host.send({ type: 'undo' });
    expect(host.send({ type: 'stand-in', step: host.view.step, players: [1] })).toBe(false);
    expect(host.view).toMatchObject({ next: 'held', canRedo: true });
  });

  test('a stand-in does not end a long game of Biscuit, as bots among themselves do', () => {
    const actions = [[3, 4], ...Array.from({ length: 120 }, () => [2, 6])].map((dice) => ({ type: 'roll', dice }));
    const meta = { id: 'match', seed: 'a' };
    const host = resumeMatch({ format: 1, game: 'biscuit', players: [ANN, BEN], actions, meta });
    host.send({ type: 'stand-in', step: 0, players: [0, 1] });
    expect(host.view).toMatchObject({ step: 1, action: { type: 'roll' } });
  });

  test('a change of dice in mid-toss gives no second try', () => {
    const setup = { game: 'beer-die-seated', players: [ANN, BEN, ANN, BEN] };
    const host = startMatch(setup);
    play(host, { type: 'toss', aim: { across: 0, arc: 0.6, power: 0.6 } });
    const { live, animation } = host.view;
    expect(live).toBe(true);
    for (const real of [true, false]) host.send({ type: 'dice', real });
    play(host, { type: 'toss', aim: { across: 1, arc: 0, power: 0 } });
    expect(host.view.animation).toEqual(animation);
  });

  test('a bot that an undo brings back to a real table does not stall it', () => {
    const host = start([BOT, BEN]);
    play(host, { type: 'act', action: { type: 'substitute', player: 0, name: 'Ann' } });
    host.send({ type: 'dice', real: true });
    host.send({ type: 'undo' });
    expect(host.view).toMatchObject({ real: true, turn: { player: 0 }, next: 'person' });
  });

  test('a choice between identical cans is forced', () => {
    const host = advanceUntil(start([ANN, BEN]), ({ turn }) => turn.awaiting === 'move');
    expect(host.view.state.phase.moves).toHaveLength(4);
    expect(host.view.next).toBe('automatic');
  });
});

describe('undo', () => {
  test("returns to a person's last decision, and redo comes back", () => {
    const host = advanceUntil(start([ANN, BOT]), ({ step, next }) => step > 30 && next === 'person');
    const before = host.view.state;
    advance(host);
    advanceUntil(host, ({ next }) => next === 'person');
    const after = host.view.state;

    host.send({ type: 'undo' });
    expect(host.view).toMatchObject({ state: before, next: 'person', canRedo: true });
    host.send({ type: 'redo' });
    expect(host.view).toMatchObject({ state: after, canRedo: false });
  });

  test('holds automatic play among bots', () => {
    const host = advanceUntil(start([BOT, BOT]), ({ step }) => step === 10);
    host.send({ type: 'undo' });
    expect(host.record.actions).toHaveLength(9);
    expect(host.view.next).toBe('held');
    advance(host);
    expect(host.view.next).toBe('automatic');
  });

  test('finds no better number, however the die is flicked, even after a restart', () => {
    const first = advanceUntil(start([ANN, BEN]), ({ step }) => step === 60, 0.1);
    const rolled = faces(first);
    while (first.send({ type: 'undo' }));
    expect(first.record.actions).toEqual([]);

    const second = reloaded(first);
    advanceUntil(second, () => faces(second).length === rolled.length, 0.9);
    expect(faces(second)).toEqual(rolled);
  });

  test('goes back past the end, to the start, and forward again after a restart', () => {
    const host = advanceUntil(start([ANN, BOT], { cans: 1 }), ({ outcome }) => outcome);
    const { actions } = host.record;
    host.send({ type: 'undo' });
    expect(host.view.outcome).toBeUndefined();
    while (host.send({ type: 'undo' }));

    const resumed = reloaded(host);
    while (resumed.send({ type: 'redo' }));
    expect(resumed.record.actions).toEqual(actions);
  });
});

test('a match that is reloaded after every step goes exactly as one that is not', () => {
  const straight = advanceUntil(start([ANN, BOT], { cans: 1 }), ({ outcome }) => outcome);
  let host = start([ANN, BOT], { cans: 1 });
  while (!host.view.outcome) {
    advance(host);
    host = reloaded(host);
  }
  expect(host.record).toEqual(straight.record);
});
