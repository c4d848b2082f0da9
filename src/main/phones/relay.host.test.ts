import { LONGEST_NAME } from '#shared/match/names.ts';
import { expect, test } from 'vitest';
import { hostedRoom, until } from './test-room.ts';

async function joinAs(room, name) {
  const phone = await room.join();
  await phone.press({ control: 'name', text: name });
  return phone;
}

test('a phone that comes back is still its holder’s, and still the referee', async () => {
  const { room, screen } = await hostedRoom();
  const phone = await joinAs(room, 'Ann');
  const [{ id, person }] = screen.view.phones;
  screen.send({ type: 'set-referee', phone: id, table: 1 });
  phone.socket.terminate();
  await until(() => !screen.view.phones[0].connected);

  const again = await room.hello({ key: phone.key });
  await until(() => again.panel?.holder?.name === 'Ann');
  expect(person).toBe(screen.view.party.people[0].id);
  expect(screen.view.phones).toMatchObject([{ id, connected: true, person, referees: 1 }]);
});

test('a press counts only for a control on the phone’s own panel', async () => {
  const { room, screen } = await hostedRoom();
  const [ann, ben] = [await joinAs(room, 'Ann'), await joinAs(room, 'Ben')];
  screen.send({ type: 'start', setup: { game: 'bembel', players: [{ name: 'Ann' }, { name: 'Ben' }] } });
  const { id: control } = await until(() => ann.panel.controls.find(({ kind }) => kind === 'swipe'));
  const swipe = { heading: 0, length: 0.5 };

  await ben.press({ control, swipe });
  await ann.press({ control: 'undo' });
  await ann.press({ control: 'name', text: 'Eve' });
  expect([screen.record.actions, screen.view.party.people.length]).toEqual([[], 2]);

  await ann.press({ control, swipe });
  await ann.press({ control, swipe });
  expect(screen.record.actions).toMatchObject([{ meta: { plays: [{ flick: { power: 0.5, heading: 0 } }] } }]);
});

test('a control takes only what its kind takes, and no more text than it asks for', async () => {
  const { room, screen } = await hostedRoom();
  const phone = await room.join();
  await phone.press({ control: 'name' });
  await phone.press({ control: 'name', swipe: { heading: 0, length: 0.5 } });
  expect(screen.view.party.people).toEqual([]);
  await phone.press({ control: 'name', text: '<b>'.padEnd(2 * LONGEST_NAME, 'x') });
  expect(screen.view.party.people).toMatchObject([{ name: '<b>'.padEnd(LONGEST_NAME, 'x') }]);
});

test('a full room gives up only the place of a sleeping phone that is nobody’s', async () => {
  const { room, screen } = await hostedRoom({ phones: 2 });
  const phones = [await joinAs(room, 'Ann'), await room.join()];
  const [named] = screen.view.phones;
  for (const { socket } of phones) socket.terminate();
  await until(() => screen.view.phones.every(({ connected }) => !connected));
  await room.join();
  await expect(room.join()).rejects.toThrow('full');
  expect(screen.view.phones).toMatchObject([{ id: named.id }, { connected: true }]);
});

test('the host loses a phone that is removed, and all of them when the room closes', async () => {
  const { room, screen } = await hostedRoom();
  for (const name of ['Ann', 'Ben']) await joinAs(room, name);
  const [removed, kept] = screen.view.phones;
  await room.command({ type: 'remove', phone: removed.id });
  expect(screen.view.phones).toMatchObject([{ id: kept.id }]);
  await room.command({ type: 'close' });
  expect(screen.view.phones).toEqual([]);
});
