import { expect, test } from 'vitest';
import { ENGLISH } from '../text/index.ts';
import type { GameId } from './index.ts';
import { rulebookOf } from './rulebook.ts';

const RULEBOOK = rulebookOf(ENGLISH);
const page = (game: GameId, options = {}) => rulebookOf(ENGLISH, { game, players: [], options })[game];

test('with no house rules, or unreadable ones, a page is the book’s', () => {
  expect(page('beer-die-standing')).toEqual(RULEBOOK['beer-die-standing']);
  expect(page('beer-die-seated', { margin: 'wide' })).toEqual(RULEBOOK['beer-die-seated']);
});

test.each<[GameId, object, string]>([
  ['beer-die-seated', { sipsInCup: 7 }, 'holds buzz sips'],
  ['beer-die-seated', { points: { plunk: 2 } }, 'a plunk also scores 2'],
  ['beer-die-seated', { bannedWords: ['five', 'seven', 'beer'] }, 'Say the real name of 5 or 7 or “beer”'],
  ['beer-die-standing', { margin: 3 }, 'target 3 ahead'],
  ['beer-die-standing', { pointsInCup: 8 }, '7 points away'],
  ['beer-die-standing', { forfeit: 'wash up' }, '“wash up”'],
])('%s with %j says so', (game, options, words) => expect(JSON.stringify(page(game, options))).toContain(words));
