import { describe, expect, test } from 'vitest';
import { GAMES } from '../games/registry.ts';
import { reloaded, startMatch, testMatch } from '../games/testing.ts';
import { correct } from './correction.ts';
import { act } from './plays.ts';

const { rules } = GAMES['beer-die-seated'];
const seated = testMatch('beer-die-seated', 4);
const thrown = (result, facts = {}) => ({ type: 'throw', result, ...facts });
const plunked = seated.record(thrown('plunk', { cup: 2 }), { type: 'spit', face: 1 }, thrown('dropped'));

test('a correction recomputes what follows, and names what no longer fits', () => {
  const { entries, misfits } = correct(rules, plunked, { index: 0, action: thrown('dropped') });
  expect(entries.at(-1).state).toMatchObject({ score: [1, 1], plunks: [0, 0, 0, 0] });
  expect(misfits).toEqual([{ index: 1, refused: 'Nobody has been plunked, so there is no die to spit.' }]);
});

test('a correction can insert or remove an entry, but must fit itself', () => {
  expect(
    correct(rules, plunked, { index: 2, action: thrown('caught'), insert: true }).entries.at(-1).state.score,
  ).toEqual([1, 0]);
  expect(correct(rules, plunked, { index: 2 }).entries).toHaveLength(2);
  expect(correct(rules, plunked, { index: 1, action: thrown('caught') })).toEqual({
    refused: 'The plunked die must be spat first.',
  });
  expect(correct(rules, plunked, { index: 3 })).toEqual({ refused: 'The match has no entry 4.' });
});

describe('a roll on screen, after real dice were chosen', () => {
  const players = [{ name: 'Ann' }, { name: 'Ben' }];
  const roll = (face) => ({ type: 'roll', dice: [face] });
  const play = (host, what) => host.send({ type: 'play', step: host.view.step, play: what });
  const send = (host, correction) =>
    host.send({ type: 'correct', step: host.view.step, correction, dropMisfits: true });

  function rolledOnScreen() {
    const host = startMatch({ game: 'bembel', players });
    expect(play(host, { type: 'roll' })).toBe(true);
    expect(host.send({ type: 'dice', real: true })).toBe(true);
    return host;
  }

  test.each([
    ['changed', { index: 0, action: roll(6) }],
    ['removed', { index: 0 }],
  ])('cannot be %s, even after a restart', (_, correction) => {
    for (const host of [rolledOnScreen(), reloaded(rolledOnScreen())]) {
      const before = structuredClone(host.record);
      expect(send(host, correction)).toEqual({ refused: 'Plunk’s own dice made this throw, so it stays as it fell.' });
      expect(host.record).toEqual(before);
    }
  });

  test('stays as it fell while a real roll after it is corrected', () => {
    const host = rolledOnScreen();
    const [simulated] = host.record.actions;
    play(host, act(roll(1)));
    expect(send(host, { index: 1, action: roll(2) })).toBe(true);
    expect(host.record.actions).toEqual([simulated, { ...roll(2), meta: { corrected: true } }]);
  });
});
