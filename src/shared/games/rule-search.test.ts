import { expect, test } from 'vitest';
import { ENGLISH } from '../text/index.ts';
import type { GameId } from './index.ts';
import { commonArguments, searchRules } from './rule-search.ts';
import { rulebookOf } from './rulebook.ts';

const RULEBOOK = rulebookOf(ENGLISH);
const found = (query: string, game: GameId = 'bembel') => searchRules(RULEBOOK, query, game).map(({ id }) => id);

test.each([
  ['whip', 'SE-4'],
  ['  HÉINOUS! ', 'SE-4'],
  ['hein', 'SE-4'],
  ['Field-goals', 'ST-7'],
  ['plunk', 'SE-7'],
  ['fifa', 'ST-8'],
  ['st-10', 'ST-10'],
])('"%s" finds %s first', (query, rule) => expect(found(query)[0]).toBe(rule));

test('the current game leads among equals, but not over a better match', () => {
  expect(found('trap', 'beer-die-seated')).toEqual(['SE-11', 'ST-7']);
  expect(found('trap', 'beer-die-standing')).toEqual(['ST-7', 'SE-11']);
  expect(found('tink', 'beer-die-standing')).toEqual(['ST-7', 'SE-5', 'ST-3']);
});

test.each(['', '?!', '.*', 'whip giraffe'])('"%s" finds nothing', (query) => expect(found(query)).toEqual([]));

test.each(commonArguments(ENGLISH))('the button "%s" finds a rule', (word) => expect(found(word)).not.toEqual([]));
