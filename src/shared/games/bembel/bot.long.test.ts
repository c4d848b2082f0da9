import { describe, expect, test } from 'vitest';
import { winShare, type Duel } from './duel.ts';

function measure(name: string, duel: Omit<Duel, 'matches' | 'seed'>): number {
  const share = winShare({ ...duel, matches: 2000, seed: 'figures' });
  console.log(`${name}: ${duel.levels.join(' beats ')} in ${(100 * share).toFixed(1)}% of decided matches`);
  return share;
}

test('hard wins at least 67% of 2,000 two-player matches against easy', () => {
  const share = measure('classic, 2', { levels: ['hard', 'easy'], options: { mode: 'classic' }, players: 2 });
  expect(share).toBeGreaterThanOrEqual(0.67);
});

const TABLES: Pick<Duel, 'options' | 'players'>[] = [
  { options: { mode: 'classic' }, players: 2 },
  { options: { mode: 'groups' }, players: 8 },
  { options: { mode: 'each' }, players: 8 },
];

describe.each(TABLES)('$options.mode with $players players', (table) => {
  const name = `${table.options.mode}, ${table.players}`;

  test('hard beats medium', () => {
    expect(measure(name, { ...table, levels: ['hard', 'medium'] })).toBeGreaterThan(0.5);
  });

  test('medium beats easy', () => {
    expect(measure(name, { ...table, levels: ['medium', 'easy'] })).toBeGreaterThan(0.5);
  });
});
