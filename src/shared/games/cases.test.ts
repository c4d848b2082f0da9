import { describe, expect, test } from 'vitest';
import { isRefusal } from '../engine/rules.ts';
import { GAME_IDS, judge, readRecord } from './index.ts';

/** `expect` is a part of the verdict. A model worked it out from the rules, without this code. */
interface Case {
  name: string;
  record: unknown;
  expect: object;
}

const files = import.meta.glob<string>('./cases/*.jsonl', { query: '?raw', import: 'default', eager: true });

describe.each(GAME_IDS)('%s', (game) => {
  const lines = (files[`./cases/${game}.jsonl`] ?? '').trim().split('\n');

  test.each(lines.map((line) => JSON.parse(line) as Case))('$name', (sample) => {
    const record = readRecord(new TextEncoder().encode(JSON.stringify(sample.record)));
    const verdict = isRefusal(record) ? { ...record, action: null } : judge(record);
    expect(isRefusal(verdict) ? { error: verdict } : verdict).toMatchObject(sample.expect);
  });
});
