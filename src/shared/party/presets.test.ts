import { expect, test } from 'vitest';
import { range } from '../lists.ts';
import { MOST_PRESETS, optionsKey, savePreset } from './presets.ts';

const yard = { name: 'Yard', options: { margin: 1 } };

test('a preset with no name takes the first free one', () => {
  const taken = { name: 'Our rules 1', options: {} };
  expect(savePreset([taken], ' ', { margin: 3 })).toEqual([taken, { name: 'Our rules 2', options: { margin: 3 } }]);
});

test('a known name is replaced where it stands, even in a full list', () => {
  const others = range(MOST_PRESETS - 1).map((each) => ({ name: `Table ${each}`, options: {} }));
  expect(savePreset([yard, ...others], ' yard ')).toEqual([{ name: 'yard', options: {} }, ...others]);
  expect(savePreset([yard, ...others], 'Porch')).toHaveProperty('refused');
});

test('options are the same in any order', () => {
  expect(optionsKey({ margin: 1, points: { tink: 1, sink: 2 } })).toBe(
    optionsKey({ points: { sink: 2, tink: 1 }, margin: 1 }),
  );
  expect(optionsKey({ points: { tink: 1 } })).not.toBe(optionsKey({ points: { tink: 3 } }));
});
