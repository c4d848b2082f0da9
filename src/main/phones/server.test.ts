import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { SOCKET_PATH } from '#shared/host/phones/wire.ts';
import { ENGLISH, speak, wording } from '#shared/text/index.ts';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { LOOPBACK, TestRoom } from './test-room.ts';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

const ask = ({ port }: TestRoom, options: RequestOptions = {}): Promise<IncomingMessage> =>
  new Promise((resolve, reject) => {
    request({ ...options, host: LOOPBACK, port, agent: false }, resolve)
      .on('upgrade', (response, socket) => {
        socket.destroy();
        resolve(response);
      })
      .on('error', reject)
      .end();
  });

const status = async (room: TestRoom, options?: RequestOptions): Promise<number | undefined> =>
  (await ask(room, options)).resume().statusCode;

test('serves the page in the language being spoken, compressed, under a strict policy', async () => {
  const room = await TestRoom.open();
  expect(room.now.reached).toBe(false);
  speak(wording('de', {}));
  onTestFinished(() => speak(ENGLISH));
  const page = await ask(room, { headers: { 'accept-encoding': 'gzip, deflate' } });
  expect(String(gunzipSync(await buffer(page)))).toBe('<html lang="de">');
  expect(page.headers).toMatchObject({
    'content-security-policy': expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'/),
    'x-content-type-options': 'nosniff',
  });
  expect(String(await buffer(await ask(room, { path: '/page.js' })))).toBe('play()');
  expect(room.now.reached).toBe(true);
});

test('serves nothing else', async () => {
  const room = await TestRoom.open();
  for (const path of ['/notes.txt', '/../page.js', '/%2e%2e/page.js', '//', SOCKET_PATH]) {
    expect(await status(room, { path }), path).toBe(404);
  }
  expect(await status(room, { method: 'POST' })).toBe(404);
  expect(room.now.reached).toBe(false);
});

test('refuses another Host or Origin, and a socket with no Origin or on another path', async () => {
  const room = await TestRoom.open();
  const origin = `http://${room.now.host}`;
  const upgrade = (headers: object, path = SOCKET_PATH): Promise<unknown> =>
    status(room, { path, headers: { ...UPGRADE, ...headers } });
  expect(await status(room, { headers: { host: 'other.invalid' } })).toBe(403);
  expect(await status(room, { headers: { origin: 'http://other.invalid' } })).toBe(403);
  expect(await upgrade({ origin, host: 'other.invalid' })).toBe(403);
  expect(await upgrade({ origin: 'http://other.invalid' })).toBe(403);
  expect(await upgrade({})).toBe(403);
  expect(await upgrade({ origin }, '/')).toBe(404);
  expect(await upgrade({ origin })).toBe(101);
});

test('refuses long headers, and too many requests', async () => {
  const room = await TestRoom.open({ requestsPerAddress: { burst: 2, perMinute: 0 } });
  expect(await status(room, { headers: { padding: 'x'.repeat(LIMITS.headerBytes) } })).toBe(431);
  expect([await status(room), await status(room), await status(room)]).toEqual([200, 200, 429]);
});

test.each(['connections', 'connectionsPerAddress'])('refuses more %s than its limit', async (limit) => {
  const room = await TestRoom.open({ [limit]: 2 });
  const [phone] = [await room.join(), await room.join()];
  await expect(room.dial()).rejects.toThrow(/hang up|ECONNRESET|EPIPE/);
  await phone.press();
  expect(room.host.presses).toHaveLength(1);
});

test('hangs up on a connection that asks for nothing, and a socket that says no hello', async () => {
  const room = await TestRoom.open({ helloMs: 400 });
  const phone = await room.join();
  const silent = await room.dial();
  await Promise.all([once(connect(room.port, LOOPBACK).resume(), 'close'), silent.closed]);
  await phone.press();
  expect(room.host.presses).toHaveLength(1);
});
