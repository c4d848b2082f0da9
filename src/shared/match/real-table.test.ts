import { Quaternion, Vec3 } from 'cannon-es';
import { expect, test } from 'vitest';
import { FACES } from '../engine/rules.ts';
import { resumeMatch, startMatch } from '../games/testing.ts';
import { FACE_NORMALS } from '../physics/die.ts';
import { isSimulated } from './plays.ts';

const players = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));
const start = (game, seed = 'a') => startMatch({ game, players, meta: { real: true } }, seed);
const play = (host, what) => host.send({ type: 'play', step: host.view.step, play: what });
const act = (host, action) => play(host, { type: 'act', action });

const onTop = (poses) =>
  FACES.find((face) => new Quaternion(...poses.slice(-4)).vmult(new Vec3(...FACE_NORMALS[face])).y > 0.999);

test('the drawn dice show the faces that were entered', () => {
  for (const first of FACES) {
    for (const second of FACES) {
      const host = start('biscuit', `${first}${second}`);
      act(host, { type: 'roll', dice: [first, second] });
      expect(host.view.animation.at(-1).dice.map(onTop)).toEqual([first, second]);
    }
  }
});

test('a lost die is replaced by a simulated one, and that outlasts a restart', () => {
  const host = start('bembel');
  act(host, { type: 'roll', dice: [3] });
  expect(play(host, { type: 'roll' })).toEqual({ refused: 'The dice are real: enter what they did.' });
  host.send({ type: 'dice', real: false });
  const resumed = resumeMatch(host.record);
  expect(play(resumed, { type: 'roll' })).toBe(true);
  expect(resumed.record.actions).toHaveLength(2);
});

test('a substitute has the seat from then on, and the record keeps who began', () => {
  const host = start('beer-die-seated');
  act(host, { type: 'substitute', player: 1, name: 'Eve' });
  expect(host.view.setup.players[1]).toEqual({ name: 'Eve' });
  expect(host.record.players).toEqual(players);
  host.send({ type: 'undo' });
  expect(host.view.setup.players).toEqual(players);
});

test('a table’s own notes in the meta are kept, whatever they are called', () => {
  const { record } = start('bembel');
  const meta = { ...record.meta, refused: 'a second round' };
  expect(resumeMatch({ ...record, meta }).record.meta).toEqual(meta);
});

test('a correction drops nothing unasked', () => {
  const host = start('beer-die-seated');
  act(host, { type: 'throw', result: 'plunk', cup: 2 });
  act(host, { type: 'spit', face: 1 });
  const correct = (dropMisfits) =>
    host.send({
      type: 'correct',
      step: host.view.step,
      correction: { index: 0, action: { type: 'throw', result: 'out' } },
      dropMisfits,
    });
  expect(correct(false).refused).toContain('Entry 2 would no longer fit');
  expect(host.record.actions).toHaveLength(2);
  expect(correct(true)).toBe(true);
  expect(host.record.actions).toEqual([{ type: 'throw', result: 'out', meta: { corrected: true } }]);
});

test('standing up amends a real throw, which stays a real one', () => {
  const host = start('beer-die-seated');
  act(host, { type: 'throw', result: 'caught' });
  expect(play(host, { type: 'stood', team: 1 })).toBe(true);
  expect(host.record.actions).toMatchObject([{ type: 'throw', result: 'dropped', how: 'stood' }]);
  expect(isSimulated(host.view.action)).toBe(false);
  expect(play(host, { type: 'stood', team: 1 })).toEqual({ refused: 'That has already been called on this throw.' });
});
