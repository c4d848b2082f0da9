import { expect, test } from 'vitest';
import { seeded } from '../../random.ts';
import { judge } from '../index.ts';
import { simulate } from '../simulate.ts';
import { biscuit } from './rules.ts';

const opening = biscuit.start(3, {});

/** What the host does by itself in this state, where `people` are the players who are not bots. */
const automatic = (change, people) =>
  biscuitOnScreen.automatic(
    { state: { ...opening, ...change }, levelOf: (player) => (people.includes(player) ? undefined : 'medium') },
    seeded('test'),
  );

test('bots play 100 rolls, answer every prompt, and end the game', () => {
  const records = ['a', 'b', 'c'].map((seed) => simulate('biscuit', seed));
  for (const record of records) {
    expect(record.actions.filter(({ type }) => type === 'roll')).toHaveLength(100);
    expect(judge(record)).toMatchObject({ over: true, winners: [] });
  }
  const types = new Set(records.flatMap(({ actions }) => actions.map(({ type }) => type)));
  expect(types).toEqual(new Set(['roll', 'give', 'challenge', 'invent', 'last', 'end']));
});

test('a match with a person never ends by itself', () => {
  const story = { ...opening.story, rolls: 500 };
  expect(automatic({ story }, [2])).toEqual({ type: 'roll' });
  expect(automatic({ story }, [])).toEqual({ type: 'act', action: { type: 'end' } });
});

test('BI-7 the host runs the race only among bots, whoever rolled', () => {
  const phase = { awaiting: 'last' };
  expect(automatic({ phase }, [2])).toBeUndefined();
  expect(automatic({ phase }, [])).toMatchObject({ action: { type: 'last' } });
});

test('BI-6 a bot waits for a challenged person to roll', () => {
  expect(automatic({ phase: { awaiting: 'rival-roll', rival: 2 } }, [2])).toBeUndefined();
});

test('BI-7 a thumb that never came up is the slowest', () => {
  const thumbs = [0.4, Infinity, 2].map((seconds, player) => ({ player, seconds }));
  expect(slowest(thumbs, seeded('lot'))).toBe(1);
});
