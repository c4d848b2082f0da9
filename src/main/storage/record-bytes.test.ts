import { expect, test } from 'vitest';
import { table } from '#shared/engine/testing.ts';
import { range } from '#shared/lists.ts';
import { recordBytes } from './record-bytes.ts';

test('gives the whole record after any change, wherever a page ends', () => {
  const all = range(700).map((index) => ({ type: 'invent', text: `“Rule” ${index}` }));
  const grown = [0, 1, 255, 256, 257, 700, 512, 3].map((length) => all.slice(0, length));
  for (const actions of [...grown, all, all.with(300, { type: 'invent', text: 'Another' }), all.toSpliced(1, 1)]) {
    const record = { ...table('biscuit', 2).record(...actions), meta: { id: 'a' } };
    expect(JSON.parse(recordBytes(record).toString())).toEqual(record);
  }
});
