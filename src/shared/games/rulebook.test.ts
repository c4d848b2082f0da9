import { expect, test } from 'vitest';
import { ENGLISH } from '../text/index.ts';
import { GAME_IDS } from './index.ts';
import { rulePageOf } from './rulebook.ts';
import { shownText } from './testing.ts';

// A game's event type lists every rule that its events can name.
const types = import.meta.glob<string>('./**/types.ts', { query: '?raw', import: 'default', eager: true });

test.each(GAME_IDS)('every rule that an event of %s can name has one entry', (game) => {
  const source = types[`./${game.replace('beer-die-', 'beer-die/')}/types.ts`] ?? '';
  const named = new Set(source.match(/(?<=')[A-Z]{2}-\d+(?=')/g));
  const ids = rulePageOf(game, ENGLISH).rules.map(({ id }) => id);
  expect(named.size).toBeGreaterThan(0);
  expect(ids).toEqual(expect.arrayContaining([...named]));
  expect(ids).toEqual([...new Set(ids)]);
});

test('the seated page never says a banned word', () => {
  expect(shownText(rulePageOf('beer-die-seated', ENGLISH))).not.toMatch(/five|seven|fifteen|fifty/i);
});
