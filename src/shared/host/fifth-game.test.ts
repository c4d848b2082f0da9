import { expect, test, vi } from 'vitest';
import { accepted } from '../games/testing.ts';
import { judge, readRecord } from '../games/index.ts';
import { singles } from '../party/entrants.ts';
import { standings } from '../party/standings.ts';
import { screenIntentSchema } from './intents.ts';
import { bot, TestParty } from './testing.ts';

vi.mock(import('../games/registry.ts'), async (original) => ({
  GAMES: {
    ...(await original()).GAMES,
    ten: (await import('./race-to-ten-testing.ts')).raceToTen,
  },
}));

const judged = ({ store }: TestParty, id: string) =>
  judge(accepted(readRecord(new TextEncoder().encode(store.files.get(id)))));

test('a fifth game is played on screen from a phone against a bot, and judged', async () => {
  const party = await TestParty.open();
  const { tv } = party;
  const ann = party.phone('Ann');
  tv.send(screenIntentSchema.parse({ type: 'start', setup: { game: 'ten', players: [{ name: 'Ann' }, bot('Hops')] } }));
  ann.press('Swipe to roll');
  expect(ann.labels).toEqual([]);
  party.ready();
  tv.send({ type: 'set-pour', pour: 1, byTheBook: true });
  ann.press('Roll again');
  ann.press('Yes');
  expect(ann.panel.detail).toMatch(/For you: 30\sml of beer/);
  for (party.ready(); tv.match.turn; party.ready()) ann.press(ann.labels[0]);

  const { over, winners, totals } = judged(party, tv.match.id);
  expect([over, totals[winners[0]] >= 10, totals[1] > 0]).toEqual([true, true, true]);
  expect(ann.panel.title).toBe(`Won by ${tv.names[winners[0]]}`);
});

test('a fifth game is refereed at a real table, outlasts a kill, and is ranked', async () => {
  const party = await TestParty.open();
  const id = party.tv.start('ten', ['Ann', 'Ben'], { real: true });
  party.tv.type('2');
  party.tv.press('Keep it');

  const tv = await party.restart();
  const [ben, referee] = [party.phone('Ben'), party.phone('Ref', 1)];
  referee.press('6');
  ben.press('Keep it');
  for (const label of ['3', 'Keep it', '4', 'Keep it']) referee.press(label);
  expect(judged(party, id)).toMatchObject({ over: true, winners: [1], totals: [5, 10] });
  expect(tv.view.tables[0].playing.sides).toMatchObject([{ score: 5 }, { names: ['Ben'], score: 10, won: true }]);
  expect(standings(party.store.summaries, singles(party.store.party))).toMatchObject([
    { people: [{ name: 'Ben' }], wins: 1 },
    { people: [{ name: 'Ann' }], losses: 1 },
  ]);
});
