import { expect, test } from 'vitest';
import { bot, TestParty } from './testing.ts';

/** Ann is the Biscuit, and then rolls these. */
async function biscuit(dice: string) {
  const party = await TestParty.open();
  const { tv } = party;
  tv.start('biscuit', ['Ann', 'Ben', 'Cleo'], { real: true });
  tv.type(`25${dice}`);
  tv.send({ type: 'change-dice', real: false });
  return { party, tv, circle: () => tv.view.tables[0].playing.sides[0].names };
}

test('BI-4 a rule is invented, and its breach is called', async () => {
  const { party, tv } = await biscuit('66');
  tv.send(tv.choosing('Your rule', { text: ' No zzz ' }));
  tv.press('Rule broken', 'Ben');
  expect(party.actions.slice(-2)).toMatchObject([{ text: 'No zzz' }, { type: 'broke', player: 1 }]);
  expect(tv.presentation.call).toMatchObject({ title: 'Ben drinks 1', detail: expect.stringContaining('No zzz') });
});

test('BI-5 each pick gives a drink and one can be taken back, on the TV and on a phone', async () => {
  const { party, tv } = await biscuit('22');
  expect(tv.labels).toEqual(['Ben', 'Cleo']);
  tv.press('Ben');
  tv.send({ type: 'back' });
  tv.press('Cleo', 'Cleo');
  expect(party.actions.at(-1)).toMatchObject({ type: 'give', to: [2, 2] });

  tv.send({ type: 'undo' });
  const ann = party.phone('Ann');
  ann.press('Cleo');
  ann.press('Take one back');
  ann.press('Ben')();
  ann.press('Ben +1');
  expect(party.actions.at(-1)).toMatchObject({ type: 'give', to: [1, 1] });
});

test('BI-10 and BI-11 people come and go once a roll is settled, and the rematch is for those who stayed', async () => {
  const { tv, circle } = await biscuit('16');
  tv.press('Join or leave');
  tv.send(tv.choosing('Name', { text: 'Dev' }));
  tv.press('Ann');
  expect(circle()).toHaveLength(3);
  tv.press('Ann');
  tv.send({ type: 'skip', step: tv.match.step });
  expect(circle()).toEqual(['Ann', 'Dev', 'Ben', 'Cleo']);

  tv.press('Nominate', 'Dev', 'Join or leave', 'Someone leaves', 'Dev', 'Join or leave', 'Name', 'Cleo');
  tv.press('End game', 'End the game');
  tv.send({ type: 'rematch', match: tv.match.id });
  expect(tv.names).toEqual(['Ann', 'Ben', 'Cleo', 'Player 5']);
  expect(tv.roster).toEqual(['Ann', 'Ben', 'Cleo', 'Dev']);
});

test('bots wait while somebody joins them, and then play on to the newcomer', async () => {
  const party = await TestParty.open();
  const { tv, clock } = party;
  tv.start('biscuit', [bot('Hops'), bot('Pip')]);
  clock.until(() => party.actions.length === 1);
  tv.press('Join or leave');
  clock.pass(60_000);
  expect(party.actions).toHaveLength(1);
  tv.press('Name', 'Hops');
  party.ready();
  expect(tv.names).toContain('Player 3');
});

test('a call during a toss waits until the die is down, and counts once however often it is sent', async () => {
  const party = await TestParty.open();
  const { tv, clock } = party;
  const ann = party.phone('Ann');
  tv.start('beer-die-seated', ['Ann', 'Ben', 'Cleo', 'Dev']);
  ann.press('Swipe to toss', { swipe: { heading: 0.3, length: 0.6 } });
  const said = tv.choosing('Said it!');
  tv.send(said, said);
  expect(party.actions.map(({ type }) => type)).not.toContain('said');
  clock.pass(60_000);
  expect(party.actions.map(({ type }) => type)).toEqual(['throw', 'said']);
});

test('a waiting entry that is refused is reported, and play goes on', async () => {
  const party = await TestParty.open();
  party.tv.start('biscuit', ['Ann', 'Ben']);
  party.tv.press('Swipe to roll');
  party.tv.enter({ type: 'concede', player: 0 });
  party.ready();
  expect(party.notices).toEqual([expect.stringContaining('nobody can concede')]);
  expect(party.tv.labels).toEqual(['Swipe to roll']);
});
