import { afterEach, expect, test } from 'vitest';
import { wordingOf } from '../../texts/index.ts';
import { isRefusal } from '../engine/rules.ts';
import { ENGLISH, speak, wording } from '../text/index.ts';
import { judge, readRecord } from './index.ts';

const files = import.meta.glob<string>('./cases/*.jsonl', { query: '?raw', import: 'default', eager: true });
const records = Object.values(files).flatMap((file) =>
  file
    .trim()
    .split('\n')
    .map((line) => (JSON.parse(line) as { record: unknown }).record),
);

function verdictOf(json: unknown): object {
  const record = readRecord(new TextEncoder().encode(JSON.stringify(json)));
  return isRefusal(record) ? record : judge(record);
}

afterEach(() => speak(ENGLISH));

test('German changes the words of every refusal, and no verdict', () => {
  const english = records.map(verdictOf);
  speak(wordingOf('de'));
  expect(records.map(verdictOf)).toEqual(
    english.map((verdict) =>
      isRefusal(verdict) ? { ...verdict, refused: expect.not.stringContaining(verdict.refused) } : verdict,
    ),
  );
});

test('a schema’s own complaint is worded in the language spoken by then', () => {
  speak(wordingOf('de'));
  expect(verdictOf({ format: 1, game: 'biscuit', players: [{ name: ' ' }], actions: [] })).toEqual({
    refused: 'Das Spielprotokoll stimmt nicht: „players.0.name“ darf nicht leer sein.',
  });
});

test('an accepted record looks up no text', () => {
  const accepted = records.filter((record) => !isRefusal(verdictOf(record)));
  const asked: unknown[] = [];
  speak(wording('en', new Proxy({}, { getOwnPropertyDescriptor: (_, key) => void asked.push(key) })));
  accepted.forEach(verdictOf);
  expect(asked).toEqual([]);
  verdictOf(null);
  expect(asked).toContain('the record');
});
