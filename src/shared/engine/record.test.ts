import { expect, test } from 'vitest';
import { readRecord } from '../games/index.ts';

const players = [{ name: 'Ann' }, { name: 'Ben' }];
const record = { format: 1, game: 'biscuit', players, actions: [] };
const read = (text: string): unknown => readRecord(new TextEncoder().encode(text));

test('meta is kept, whatever it holds', () => {
  const noted = { ...record, players: [{ name: 'Ann', meta: { bot: null } }], meta: { id: 7 } };
  expect(read(JSON.stringify(noted))).toEqual(noted);
});

test('a byte order mark and Windows line ends change nothing', () => {
  expect(read(`\uFEFF${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}\r\n`)).toEqual(record);
});

test.each([
  [{ format: 2 }, 'a later version of Plunk'],
  [{ format: '1' }, '"format" in the record must be 1'],
  [{ game: 'ludo' }, '"game" in the record must be'],
  [{ players: [{ name: ' \t' }] }, 'must not be blank'],
  [{ players: [{ name: 'Ann', age: 30 }] }, 'has no field called "age"'],
  [{ options: null }, 'must be an object'],
  [{ options: [] }, 'must be an object'],
  [{ meta: null }, 'must be an object'],
  [{ actions: undefined }, 'is missing'],
  [{ score: 3 }, 'has no field called "score"'],
])('%j is refused', (change, reason) => {
  expect(read(JSON.stringify({ ...record, ...change }))).toEqual({ refused: expect.stringContaining(reason) });
});

test.each(['', '{"format":1', '{} {}'])('%j is not JSON', (text) => {
  expect(read(text)).toEqual({ refused: expect.stringContaining('not JSON') });
});

test('other encodings are refused, not guessed at', () => {
  expect(readRecord(Uint8Array.of(0x22, 0xe4, 0x22))).toEqual({ refused: 'The file is not UTF-8 text.' });
});
