import { describe, expect, test } from 'vitest';
import { reloaded, startMatch } from '../games/testing.ts';
import { penaltiesOf } from './penalties.ts';
import { act } from './plays.ts';

const players = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));
const [ANN, BEN, CLEO, DEV] = [0, 1, 2, 3];

const roll = (...dice) => ({ type: 'roll', dice });
const OUT = { type: 'throw', result: 'out' };
const plinks = (count) => ({ ...OUT, plinks: count });

const enter = (host, action) => expect(host.send({ type: 'play', step: host.view.step, play: act(action) })).toBe(true);
const pass = (host, player) => expect(host.send({ type: 'pass', player })).toBe(true);
const correct = (host, correction) =>
  expect(host.send({ type: 'correct', step: host.view.step, correction, dropMisfits: true })).toBe(true);

function entered(game, ...actions) {
  const host = startMatch({ game, players, meta: { real: true } });
  for (const action of actions) enter(host, action);
  return host;
}

/** By entry: the players who are left with a penalty. */
const takers = (host) =>
  host.entries.map((entry) => penaltiesOf(host.game.penalties, entry).map(({ player }) => player));

describe.each([
  ['the same entry', [plinks(1)], { index: 0, action: plinks(2) }, [[DEV]], [[DEV]]],
  [
    'an earlier entry',
    [OUT, OUT, plinks(1)],
    { index: 0, action: { type: 'throw', result: 'dropped' } },
    [[], [], [DEV]],
    [[], [], [DEV]],
  ],
  [
    'an earlier entry, which then has a penalty of its own',
    [OUT, OUT, plinks(1)],
    { index: 0, action: plinks(1) },
    [[], [], [DEV]],
    [[CLEO, DEV], [], [DEV]],
  ],
  [
    'the order, by an insertion',
    [plinks(1)],
    { index: 0, action: { type: 'overrule', score: [1, 0] }, insert: true },
    [[DEV]],
    [[], [DEV]],
  ],
  ['the order, by a removal', [{ type: 'overrule', score: [1, 0] }, plinks(1)], { index: 0 }, [[], [DEV]], [[DEV]]],
])('a pass stands after a correction of %s', (_, actions, correction, before, after) => {
  function corrected() {
    const host = entered('beer-die-seated', ...actions);
    pass(host, CLEO);
    expect(takers(host)).toEqual(before);
    correct(host, correction);
    return host;
  }

  test('and after a restart', () => {
    const host = corrected();
    expect([takers(host), takers(reloaded(host))]).toEqual([after, after]);
  });

  test('and after its undo and redo', () => {
    const host = reloaded(corrected());
    host.send({ type: 'undo' });
    expect(takers(host)).toEqual(before);
    host.send({ type: 'redo' });
    expect(takers(host)).toEqual(after);
  });
});

test('a pass made after a correction stands when the correction is undone', () => {
  const host = entered('beer-die-seated', plinks(1));
  correct(host, { index: 0, action: plinks(2) });
  pass(host, CLEO);
  host.send({ type: 'undo' });
  expect([host.record.actions, takers(host)]).toMatchObject([[plinks(1)], [[DEV]]]);
});

test('a pass goes with a penalty that a correction moves to another entry, and back again', () => {
  // The teams throw in turn, so without the first throw each plink is the other team's.
  const host = entered('beer-die-seated', OUT, plinks(1), plinks(1));
  pass(host, CLEO);
  const before = [[], [ANN, BEN], [DEV]];
  const after = [[DEV], [ANN, BEN]];
  expect(takers(host)).toEqual(before);
  correct(host, { index: 0 });
  expect(takers(host)).toEqual(after);
  host.send({ type: 'undo' });
  expect(takers(host)).toEqual(before);
  host.send({ type: 'redo' });
  expect(takers(host)).toEqual(after);
});

test('a pass does not spread to a penalty that was taken', () => {
  const host = entered('biscuit', roll(2, 5), roll(1, 1), roll(1, 1));
  pass(host, CLEO);
  correct(host, { index: 2 });
  expect(takers(host)).toEqual([[], [ANN, BEN, CLEO, DEV]]);
});

test('there is nothing to pass on before a penalty', () => {
  expect(entered('beer-die-seated', OUT).send({ type: 'pass', player: CLEO })).toBe(false);
});
