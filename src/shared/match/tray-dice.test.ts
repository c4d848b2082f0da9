import { expect, test } from 'vitest';
import { nthRoll, ONE_DIE } from '../physics/test-rolls.ts';
import type { Trajectory } from '../physics/trajectory.ts';
import { ENGLISH } from '../text/index.ts';
import type { MatchView } from './messages.ts';
import { rollBeats } from './tray-dice.ts';

test('a cocked try is shown, announced with no face, and followed by the next', () => {
  const animation = [0, 1].flatMap((n) => nthRoll(ONE_DIE, 'beats', n).tries);
  const view = { happened: { before: {}, thrown: true }, animation } as MatchView<unknown, unknown, Trajectory[]>;
  expect(rollBeats(view, ENGLISH).map(({ attempt, call }) => [attempt, call])).toEqual([
    [0, undefined],
    [0, { title: 'Cocked!', detail: 'No face lies clearly on top, so the throw is taken again.' }],
    [1, undefined],
  ]);
});
