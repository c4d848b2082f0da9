import { expect, test } from 'vitest';
import { range } from '../../lists.ts';
import { automaticPlay } from '../../match/bots.ts';
import { levelsOf } from '../../match/seats.ts';
import { seeded } from '../../random.ts';
import { judge } from '../index.ts';
import { simulate } from '../simulate.ts';
import { biscuitGame } from './game.ts';
import { biscuit } from './rules.ts';

const opening = biscuit.start(3, {});

/** What the host does by itself in this state, where `people` are the players who are not bots. */
function automatic(change, people) {
  const players = range(3).map((player) => ({
    name: `P${player}`,
    meta: people.includes(player) ? {} : { bot: 'medium' },
  }));
  const position = { setup: { game: 'biscuit', players }, state: { ...opening, ...change } };
  return automaticPlay(biscuitGame, position, levelsOf(players), seeded('test'));
}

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
