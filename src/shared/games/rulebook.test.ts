import { expect, test } from 'vitest';
import { GAME_IDS } from './index.ts';

// A game's event type lists every rule that its events can name.
const types = import.meta.glob<string>('./**/types.ts', { query: '?raw', import: 'default', eager: true });

test.each(GAME_IDS)('every rule that an event of %s can name has one entry', (game) => {
  const source = types[`../games/${game.replace('beer-die-', 'beer-die/')}/types.ts`] ?? '';
  const named = new Set(source.match(/(?<=')[A-Z]{2}-\d+(?=')/g));
  const ids = RULEBOOK[game].rules.map(({ id }) => id);
  expect(named.size).toBeGreaterThan(0);
  expect(ids).toEqual(expect.arrayContaining([...named]));
  expect(ids).toEqual([...new Set(ids)]);
});

test('the seated page never says a banned word', () => {
  expect(JSON.stringify(RULEBOOK['beer-die-seated'])).not.toMatch(/five|seven|fifteen|fifty/i);
});
