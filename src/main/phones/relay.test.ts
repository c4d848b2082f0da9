import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { LOOPBACK, PANEL, TestRoom, until } from './test-room.ts';

test('is off until it is opened, and only on an address of the list', async () => {
  const room = new TestRoom();
  expect(await room.relay.command({ type: 'look' })).toBeUndefined();
  await expect(room.command({ type: 'open', ip: 'elsewhere' })).rejects.toThrow('not one of this computer’s');
  expect(room.rooms).toEqual([]);
  await Promise.all([room.command({ type: 'open' }), room.command({ type: 'open', ip: LOOPBACK })]);
  expect(room.rooms).toHaveLength(1);
  expect(room.now.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{22}$/);
});

test('takes another port when its own is taken', async () => {
  const first = await TestRoom.open();
  const second = await TestRoom.open({}, first.port);
  expect(second.port).not.toBe(first.port);
  expect((await second.join()).key).not.toBe('');
});

test('closing ends the port and every socket, and forgets keys and the secret', async () => {
  const room = await TestRoom.open();
  const [phone, silent] = [await room.join(), await room.dial()];
  const { port, secret } = room;
  const idle = connect(port, LOOPBACK).resume();
  await once(idle, 'connect');
  const idleClosed = new Promise((resolve) => idle.on('close', resolve).on('error', resolve));
  await room.command({ type: 'close' });
  await Promise.all([phone.closed, silent.closed, idleClosed]);
  expect(phone.turnedAway).toBe('closed');
  expect(room.rooms.at(-1)).toBeUndefined();
  expect((await TestRoom.open({}, port)).port).toBe(port);

  await room.command({ type: 'open' });
  expect((await room.hello({ key: phone.key, secret })).turnedAway).toBe('wrong-code');
  expect(room.host.phones).toEqual([]);
});

test('a phone comes back to its place and its latest panel, and a press sent again counts once', async () => {
  const room = await TestRoom.open();
  const phone = await room.join();
  await phone.press();
  await phone.press({}, { number: 1 });
  phone.socket.terminate();
  await until(() => !room.host.phones[0]?.connected);
  const panel = { ...PANEL, title: 'Again' };
  room.host.phones[0]?.show(panel);

  const again = await room.hello({ key: phone.key });
  await again.press({}, { number: 1 });
  await again.press({ control: 'queue' }, { number: 2 });
  expect(again.heard).toContainEqual({ type: 'welcome', key: phone.key, pressed: 1 });
  expect(again.heard).toContainEqual({ type: 'panel', panel });
  expect(room.host.presses.map(({ control }) => control)).toEqual(['roll', 'queue']);
  expect(room.host.phones).toMatchObject([{ id: phone.id, connected: true }]);
});

test('a key’s second socket replaces the first, with no gap', async () => {
  const room = await TestRoom.open();
  const first = await room.join();
  const second = await room.hello({ key: first.key });
  await first.closed;
  await second.press();
  expect(first.turnedAway).toBe('replaced');
  expect(room.host.presses).toMatchObject([{ phone: first.id }]);
  expect(room.host.linkChanges).not.toContainEqual({ connected: false });
});

test('says how long ago the finger came down, by a reloaded page’s new clock too, and drops an old press', async () => {
  const room = await TestRoom.open();
  const { key } = await room.join();
  const reloaded = await room.hello({ key });
  await reloaded.press({}, { agoMs: 1500 });
  await reloaded.press({}, { agoMs: 4000 });
  expect(room.host.presses).toHaveLength(1);
  expect(Math.abs((room.host.presses[0]?.lagMs ?? 0) - 1500)).toBeLessThan(500);
});

test('measures a slow phone, and notices a sleeping one', async () => {
  const room = await TestRoom.open({ pingMs: 100 });
  const phone = await room.join();
  phone.pongAfterMs = 150;
  await until(() => room.host.phones.some(({ delayMs }) => delayMs > 75));
  phone.pongAfterMs = undefined;
  await phone.closed;
  expect(room.host.phones).toMatchObject([{ id: phone.id, connected: false }]);
});

test('tells the window nothing when nothing has changed', async () => {
  const room = await TestRoom.open();
  await room.command({ type: 'look' });
  await room.command({ type: 'lock', locked: false });
  await room.command({ type: 'remove', phone: 'nobody' });
  await room.hello({});
  expect(room.rooms).toHaveLength(1);
});

test('24 phones at one address press 1,200 times with none lost or doubled', async () => {
  const room = await TestRoom.open();
  const phones = [];
  for (let count = 0; count < 24; count++) phones.push(await room.join());
  for (let round = 0; round < 50; round++) await Promise.all(phones.map((phone) => phone.press()));
  for (const { id } of phones) expect(room.host.presses.filter(({ phone }) => phone === id)).toHaveLength(50);
});
