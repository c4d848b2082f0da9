import { fromPhoneSchema, type FromPhone, type ToPhone } from '#shared/host/phones/wire.ts';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Link, type LinkState } from './link.ts';

let sockets: FakeSocket[];
let stored: Map<string, string>;
let state: LinkState;

class FakeSocket {
  sent: FromPhone[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(fromPhoneSchema.parse(JSON.parse(text)));
  }

  close() {
    this.onclose?.();
  }
}

const socket = () => sockets.at(-1)!;
const say = (message: ToPhone) => socket().onmessage!({ data: JSON.stringify(message) });
const presses = () =>
  socket().sent.flatMap((each) => (each.type === 'press' ? [`${each.number}${each.answer.control}`] : []));
const newLink = () => new Link('', (next) => (state = next));
const press = (link: Link, control: string) => link.press({ control, shownMs: 0 }, 0);

function welcome(pressed = 0, key = 'key') {
  socket().onopen!();
  say({ type: 'welcome', key, pressed });
}

function joined(pressed = 0) {
  const link = newLink();
  link.join({ secret: 'secret' });
  welcome(pressed);
  return link;
}

beforeEach(() => {
  sockets = [];
  stored = new Map();
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('localStorage', {
    getItem: (name: string) => stored.get(name) ?? null,
    setItem: (name: string, value: string) => stored.set(name, value),
    removeItem: (name: string) => stored.delete(name),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('asks for the code when it has nothing else', () => {
  newLink().join();
  expect(state).toEqual({ at: 'door', canRetry: false });
  expect(sockets).toEqual([]);
});

it('comes back from a reload with its key and the newest secret', () => {
  joined();
  newLink().join({ secret: 'newer' });
  socket().onopen!();
  expect(socket().sent).toEqual([{ type: 'hello', key: 'key', secret: 'newer' }]);
});

it('joins and rejoins with storage blocked', () => {
  vi.stubGlobal('localStorage', undefined);
  joined().wake();
  socket().onopen!();
  expect(socket().sent).toEqual([{ type: 'hello', key: 'key', secret: 'secret' }]);
});

it('sends quick presses in order, counting on from the welcome', () => {
  const link = joined(7);
  for (const control of 'aab') press(link, control);
  expect(presses()).toEqual(['8a', '9a', '10b']);
});

it('sends again only what the server has not had', () => {
  const link = joined();
  for (const control of 'ab') press(link, control);
  socket().close();
  press(link, 'c');
  vi.advanceTimersByTime(250);
  welcome(1);
  expect(presses()).toEqual(['2b', '3c']);
});

it.each([
  ['has grown old', 3100, 'key'],
  ['was made under another key', 250, 'other'],
])('drops a press that %s', (_, ms, key) => {
  press(joined(), 'a');
  socket().close();
  vi.advanceTimersByTime(ms);
  welcome(0, key);
  expect(presses()).toEqual([]);
});

it('saves a press from a socket that has died unnoticed', () => {
  press(joined(), 'a');
  vi.advanceTimersByTime(1500);
  welcome();
  expect(sockets).toHaveLength(2);
  expect(presses()).toEqual(['1a']);
});

it('answers pings, and reconnects behind the same panel when they stop', () => {
  const panel = { title: 'Roll', controls: [], extras: [] };
  joined();
  say({ type: 'panel', panel });
  vi.advanceTimersByTime(4000);
  say({ type: 'ping', ping: 3 });
  expect(socket().sent.at(-1)).toMatchObject({ type: 'pong', ping: 3 });
  vi.advanceTimersByTime(4000);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(1000);
  expect(sockets).toHaveLength(2);
  expect(state).toEqual({ at: 'party', connected: false, panel });
});

it.each([
  ['wrong-code', 'expired', false],
  ['removed', 'removed', false],
  ['closed', 'closed', false],
  ['replaced', 'replaced', true],
  ['locked', 'locked', true],
] as const)('stays out by itself after %s', (sent, why, canRetry) => {
  const link = joined();
  say({ type: 'turned-away', why: sent });
  link.wake();
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
  expect(state).toEqual({ at: 'door', why, canRetry });
  expect(stored.has('key')).toBe(canRetry);
});
