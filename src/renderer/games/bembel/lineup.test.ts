import { openingState } from '#shared/engine/referee.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { GAMES } from '#shared/games/registry.ts';
import { expect, test } from 'vitest';
import { addSeat, nextColour, toLineup, toSetup, withMode } from './lineup.ts';

const pair = toLineup({ game: 'bembel', players: [{ name: 'Ann' }, { name: 'Ben' }] });

test.each(['classic', 'groups', 'each'])('adding seats to a %s match never breaks its setup', (mode) => {
  let lineup = withMode(pair, mode);
  while (lineup.seats.length < 16) {
    lineup = addSeat(lineup, { name: 'Guest' });
    expect(isRefusal(openingState(GAMES.bembel.rules, toSetup(lineup)))).toBe(false);
  }
});

test('taking a colour in a classic match swaps it', () => {
  expect(nextColour(pair, 0).colours).toEqual(['cola', 'pur']);
  expect(nextColour(withMode(pair, 'each'), 0).colours).toEqual(['cola', 'cola']);
});
