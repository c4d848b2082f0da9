import { answerSchema } from '#shared/host/phones/panel.ts';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostedRoom, PANEL, TestRoom, until } from './test-room.ts';

const OFFERED = [...PANEL.controls, ...PANEL.extras].map(({ id }) => id);

/** Mostly a value of the right kind, so that many messages get past the first check. */
const mostly = (fitting: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> =>
  fc.oneof({ arbitrary: fitting, weight: 12 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 });

const number = mostly(fc.oneof(fc.nat(3), fc.double({ min: 0, noNaN: true })));
const share = mostly(fc.double({ min: 0, max: 1, noNaN: true }));
const answer = fc.record(
  {
    control: mostly(fc.constantFrom(...OFFERED, 'other', '__proto__')),
    shownMs: number,
    text: mostly(fc.string({ unit: 'binary' })),
    swipe: fc.record({ heading: share, length: share }),
  },
  { requiredKeys: ['control', 'shownMs'] },
);
const json = (value: unknown): string => JSON.stringify(value);
const plainAnswer = fc.record({ control: fc.constantFrom(...OFFERED), shownMs: number });
const press = fc.record({
  type: fc.constant('press'),
  number: mostly(fc.nat()),
  clock: number,
  answer: fc.oneof(answer, plainAnswer),
});
const pong = fc.record({ type: fc.constant('pong'), ping: number, clock: number });
const hello = fc.record({ type: fc.constant('hello'), key: mostly(fc.string()) });
const message = fc.oneof(
  { arbitrary: press.map(json), weight: 12 },
  { arbitrary: pong.map(json), weight: 4 },
  { arbitrary: fc.oneof(hello.map(json), fc.json(), fc.string(), fc.uint8Array()), weight: 2 },
);

test('whatever a phone sends, only well-formed presses reach the host, and the others play on', async () => {
  const room = await TestRoom.open({ oldestPressMs: Number.MAX_VALUE });
  const bystander = await room.join();
  const ids: string[] = [];

  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 8 }), async (messages) => {
      const phone = await room.join();
      ids.push(phone.id);
      for (const each of messages) phone.socket.send(each);
      phone.socket.close();
      await phone.closed;
    }),
    { seed: 1, numRuns: 50 },
  );

  expect(room.host.presses.length).toBeGreaterThan(0);
  for (const { phone, lagMs, ...passedOn } of room.host.presses) {
    expect(ids).toContain(phone);
    expect(answerSchema.safeParse(passedOn).error).toBeUndefined();
    expect(lagMs).toBeGreaterThanOrEqual(0);
  }
  expect(room.host.phones.filter(({ delayMs }) => !(delayMs >= 0))).toEqual([]);
  await bystander.press();
  await until(() => room.host.presses.at(-1)?.phone === bystander.id);
});

test('whatever a phone sends, a real host heeds only the controls of its own panel', async () => {
  const { room, screen } = await hostedRoom({ oldestPressMs: Number.MAX_VALUE });
  const bystander = await room.join();
  const { party } = screen.view;

  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 8 }), async (messages) => {
      const phone = await room.join();
      for (const each of messages) phone.socket.send(each);
      phone.socket.close();
      await phone.closed;
    }),
    { seed: 1, numRuns: 50 },
  );

  expect(screen.view.party).toBe(party);
  expect(screen.view.phones.filter(({ delayMs }) => !(delayMs >= 0))).toEqual([]);
  await bystander.press({ control: 'name', text: 'Ann' });
  expect(bystander.panel?.holder?.name).toBe('Ann');
});

test('nothing that is sent without the code lets a phone in', async () => {
  const room = await TestRoom.open();
  await fc.assert(
    fc.asyncProperty(fc.oneof(message, hello.map(json)), async (first) => {
      const phone = await room.dial();
      phone.socket.send(first);
      await phone.closed;
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(room.host.phones).toEqual([]);
  expect(room.host.presses).toEqual([]);
});
