import { expect, test } from 'vitest';
import type { MatchView } from '#shared/match/messages.ts';
import { nthRoll, ONE_DIE } from '#shared/physics/test-rolls.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { rollBeats } from './beats.ts';

test('a cocked try is shown, announced with no face, and followed by the next', () => {
  const show = [0, 1].flatMap((n) => nthRoll(ONE_DIE, 'beats', n).tries);
  const view = { happened: { before: {}, thrown: true }, show } as MatchView<unknown, unknown, Trajectory[]>;
  expect(rollBeats(view).map(({ dice, call }) => [show.findIndex((each) => each === dice), call])).toEqual([
    [0, undefined],
    [0, { title: 'Cocked!', detail: 'No face lies clearly on top, so the throw is taken again.' }],
    [1, undefined],
  ]);
});
