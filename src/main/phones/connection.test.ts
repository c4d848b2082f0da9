import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { PANEL, TestRoom, type TestPhone } from './test-room.ts';

const PRESS = { type: 'press', number: 1, clock: Number.MAX_SAFE_INTEGER, answer: { control: 'roll', shownMs: 0 } };
const FLOOD = 20 * LIMITS.messages.burst;
/** So that no phone here is dropped merely for sleeping or for being slow to say hello. */
const PATIENT = { pingMs: 60_000, helloMs: 60_000 };

const sending =
  (message: unknown) =>
  ({ socket }: TestPhone): void =>
    socket.send(JSON.stringify(message));

test.each<[string, (phone: TestPhone, room: TestRoom) => void]>([
  ['sends no JSON', ({ socket }) => socket.send('{')],
  ['sends an unknown message', sending({ type: 'quit' })],
  ['presses in another phone’s name', sending({ ...PRESS, answer: { ...PRESS.answer, phone: 'other' } })],
  [
    'swipes off the pad',
    sending({ ...PRESS, answer: { control: 'toss', shownMs: 0, swipe: { heading: 0, length: 2 } } }),
  ],
  ['says hello twice', sending({ type: 'hello' })],
  ['sends binary', ({ socket }) => socket.send(Buffer.from(JSON.stringify(PRESS)))],
  ['sends too long a message', ({ socket }) => socket.send(JSON.stringify(PRESS).padEnd(LIMITS.messageBytes + 1))],
  [
    'sends too many messages',
    (phone) => {
      for (let count = 0; count < FLOOD; count++) phone.say({ type: 'pong', ping: 0, clock: 0 });
    },
  ],
  [
    'sends too many ping frames',
    ({ socket }) => {
      for (let count = 0; count < FLOOD; count++) socket.ping();
    },
  ],
  [
    'does not read',
    (_, { host }) => {
      // All in one turn of the event loop, so the phone has no chance to.
      const panel = { ...PANEL, detail: 'x'.repeat(LIMITS.unreadBytes) };
      for (let count = 0; count < 64; count++) host.phones[0]?.show(panel);
    },
  ],
])('a phone that %s is dropped, and the rest play on', async (_what, misbehave) => {
  const room = await TestRoom.open(PATIENT);
  const [bad, good] = [await room.join(), await room.join()];
  misbehave(bad, room);
  await bad.closed;
  await good.press();
  expect(room.host.presses).toMatchObject([{ phone: good.id }]);
  expect(room.host.phones).toMatchObject([{ connected: false }, { connected: true }]);
});

test('a press before the hello is refused', async () => {
  const room = await TestRoom.open(PATIENT);
  const phone = await room.dial();
  sending(PRESS)(phone);
  await phone.closed;
  expect(phone.heard).toEqual([]);
});
