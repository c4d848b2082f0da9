import { nth } from '#shared/lists.ts';
import { expect, test } from 'vitest';
import { TestRoom, until } from './test-room.ts';

const WRONG_CODE = '0000';

test('needs the secret or the code, however that is typed', async () => {
  const room = await TestRoom.open();
  for (const hello of [{}, { secret: '' }, { secret: 'guess' }, { code: WRONG_CODE }, { key: 'made up' }]) {
    const phone = await room.hello(hello);
    await phone.closed;
    expect(phone.heard).toEqual([{ type: 'turned-away', why: 'wrong-code' }]);
  }
  const code = room.now.code.toLowerCase();
  await room.hello({ code: ` ${code.slice(0, 2)} ${code.slice(2)} ` });
  expect(room.host.phones).toHaveLength(1);
});

test.each(['guessesPerAddress', 'guesses'])('limits %s, while the secret and keys still work', async (limit) => {
  const room = await TestRoom.open({ [limit]: { burst: 2, perMinute: 0 } });
  const { code } = room.now;
  const answers = [];
  for (const guess of [code, code, WRONG_CODE, WRONG_CODE, WRONG_CODE, code]) {
    answers.push((await room.hello({ code: guess })).turnedAway ?? 'in');
  }
  expect(answers).toEqual(['in', 'in', 'wrong-code', 'wrong-code', 'too-many-guesses', 'too-many-guesses']);
  const { key } = await room.join();
  expect((await room.hello({ key })).key).toBe(key);
});

test('a locked room lets only keys back in', async () => {
  const room = await TestRoom.open();
  const { key } = await room.join();
  await room.command({ type: 'lock', locked: true });
  await expect(room.join()).rejects.toThrow('locked');
  expect((await room.hello({ code: room.now.code })).turnedAway).toBe('locked');
  expect((await room.hello({ key })).key).toBe(key);
  await room.command({ type: 'lock', locked: false });
  expect((await room.join()).key).not.toBe('');
});

test('a removed phone’s key, secret and code are all dead', async () => {
  const room = await TestRoom.open();
  const [removed, other] = [await room.join(), await room.join()];
  const { secret } = room;
  const { code } = room.now;
  await room.command({ type: 'remove', phone: removed.id });
  await removed.closed;
  expect(removed.turnedAway).toBe('removed');
  expect((await room.hello({ key: removed.key, secret })).turnedAway).toBe('removed');
  expect((await room.hello({ secret })).turnedAway).toBe('wrong-code');
  expect((await room.hello({ code })).turnedAway).toBe('wrong-code');
  expect(room.host.phones).toMatchObject([{ id: other.id, connected: true }]);
  expect((await room.hello({ key: removed.key, secret: room.secret })).turnedAway).toBeUndefined();
});

test('a full room takes no more, until a phone that was nobody’s has left', async () => {
  const room = await TestRoom.open({ phones: 2 });
  const [named, nameless] = [await room.join(), await room.join()];
  nth(room.host.phones, 0).named = true;
  named.socket.terminate();
  await until(() => !room.host.phones[0]?.connected);
  await expect(room.join()).rejects.toThrow('full');
  nameless.socket.terminate();
  await until(() => !room.host.phones[1]?.connected);
  const late = await room.join();
  expect(room.host.phones.map(({ id }) => id)).toEqual([named.id, late.id]);
});
