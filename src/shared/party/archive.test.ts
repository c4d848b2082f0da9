import { assert, expect, test } from 'vitest';
import { MB, MOST } from '../engine/limits.ts';
import { recordText } from '../engine/record-text.ts';
import type { MatchRecord } from '../engine/record.ts';
import { isRefusal } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { times } from '../games/testing.ts';
import { MatchHost } from '../match/host.ts';
import { archivePastLimits, archiveText, unpack, vet } from './archive.ts';
import { partySchema } from './party.ts';

const record: MatchRecord = { format: 1, game: 'biscuit', players: [{ name: 'Jörg' }, { name: '🎲' }], actions: [] };
const line = JSON.stringify(record);
const party = partySchema.parse({});
const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const nested = (levels: number): unknown => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`);

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

function complaint(text: string): string | undefined {
  const file = unpack(utf8(text));
  return (isRefusal(file) ? file : file.records.map(vet).find(isRefusal))?.refused;
}

test.each([
  ['a record', JSON.stringify(record, null, 2), 1],
  ['an archive', archiveText(party, [line, line]), 2],
  ['JSON Lines', `\n${line}\n\n${line}\n${line}`, 3],
])('%s reads the same in each encoding', (_, text, count) => {
  const marked = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const bytes of [utf8(text), utf8(marked), utf16(marked, true), utf16(marked, false)])
    expect(unpack(bytes)).toMatchObject({ records: times(count, record) });
});

test('bytes that are not text are refused, but a name may hold the character that stands for them', () => {
  for (const bytes of [Uint8Array.of(0x22, 0xe4, 0x22), utf16('{}', true), utf16(`\uFEFF${line}`, true).slice(0, -1)])
    expect(unpack(bytes)).toEqual({ refused: expect.stringContaining('Save it as UTF-8') });
  const odd = { ...record, meta: { note: '\uFFFD' } };
  for (const text of [recordText(odd) as string, archiveText(party, [JSON.stringify(odd)])])
    expect(unpack(utf8(text))).toMatchObject({ records: [odd] });
});

test('an archive that was cut short is not taken for JSON Lines', () => {
  expect(unpack(utf8(archiveText(party, [line, line]).slice(0, -4)))).toEqual({
    refused: expect.stringContaining('not JSON'),
  });
});

test.each([
  ['more than 64 levels', { meta: { deep: nested(1000) } }],
  ['more than 32 levels', { meta: { deep: nested(31) } }],
  ['at most 64 players', { players: times(65, 0) }],
  ['at most 100,000 values', { actions: times(MOST.actions + 1, 0) }],
  ['at most 5,000 newcomers', { actions: times(MOST.additions + 1, { type: 'join' }) }],
  ['at most 16 MB', { meta: { note: 'ö'.repeat(8 * MB) } }],
])('a record is neither read nor written with "%s"', (reason, change) => {
  const large = { ...record, ...change } as MatchRecord;
  expect(complaint(JSON.stringify(large))).toContain(reason);
  expect(recordText(large)).toEqual({ refused: expect.stringContaining(reason) });
});

test.each([
  ['10,000 people', { people: times(MOST.people + 1, 0) }],
  ['10,000 nights', { nights: times(MOST.nights + 1, 0) }],
])('an archive is neither read nor written with over %s', (reason, large) => {
  const text = JSON.stringify({ archive: 1, party: large, records: [] });
  expect(complaint(text)).toContain(reason);
  expect(archivePastLimits(large, text)?.refused).toContain(reason);
});

test('a roster with a million faults is refused at the first', () => {
  const people = times(10, { id: 'a', name: 'Ann', colour: 0, emblem: 0, merged: times(MOST.inList, 0) });
  expect(complaint(JSON.stringify({ archive: 1, party: { people }, records: [] }))).toContain('is damaged');
});

test('too many lines are refused, and brackets in a name do not count', () => {
  expect(complaint('{}\n'.repeat(MOST.inList + 1))).toContain('at most 100,000 matches');
  expect(complaint(JSON.stringify({ ...record, meta: { note: '\\"['.repeat(200) } }))).toBeUndefined();
});

test('the deepest record still fits in an archive as its own rival', () => {
  const deepest = { ...record, meta: { deep: nested(30) } };
  const rivalled = { ...deepest, meta: { ...deepest.meta, rivals: [deepest] } };
  expect(complaint(archiveText(party, [JSON.stringify(rivalled)]))).toBeUndefined();
});

test('a match that is full refuses further entries, and can still be ended and saved', () => {
  const meta = { id: 'a', seed: 'a', real: true, note: 'x'.repeat(15 * MB - 9000) };
  const host = MatchHost.resume(gameOf(record), { ...record, meta });
  assert(host instanceof MatchHost);
  const enter = (action: { type: string; dice?: number[] }): unknown =>
    host.send({ type: 'play', step: host.view.step, play: { type: 'act', action } });
  let answer: unknown = true;
  for (let tries = 0; tries < 50 && answer === true; tries++) answer = enter({ type: 'roll', dice: [1, 2] });
  expect(host.entries.length).toBeGreaterThan(0);
  expect(answer).toEqual({ refused: expect.stringContaining('as long as a match can be') });
  expect(enter({ type: 'abandon' })).toBe(true);
  expect(complaint(recordText(host.record) as string)).toBeUndefined();
});
