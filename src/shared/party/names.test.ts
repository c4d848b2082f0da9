import { expect, test } from 'vitest';
import { nameKey, splitNames, tidyName } from './names.ts';

test.each([
  'Ann\nBen\r\nCleo\n\n',
  ' Ann ,Ben;;  Cleo,',
  'Ann\tBen\tCleo',
  'Ann，Ben、Cleo；',
  'Ann، Ben؛ Cleo',
  '\uFEFFAnn\u00A0\n\u200BBen\u200E\u2028\u3000Cleo',
  '- Ann\n• Ben\n* [x] Cleo\n---',
  '1. Ann\n2) Ben\n(3) Cleo\n4.',
  '"Ann", “Ben”, \'Cleo\'',
  '"Ann, Ben, Cleo"',
  'Ann, Ben and Cleo',
  'Ann, Ben, and Cleo',
  'Ann, Ben und Cleo',
])('%j is three guests', (list) => {
  expect(splitNames(list)).toEqual(['Ann', 'Ben', 'Cleo']);
});

test.each([
  "O'Brien",
  'Anne-Marie',
  '50 Cent',
  'Ann B.',
  'Ann "Ace"',
  'Thurn und Taxis',
  '李明',
  'علی\u200Cرضا',
  '👩\u200D🚀',
  '<b>Bo</b>',
])('%j is one name, and stays as it is', (name) => expect(splitNames(name)).toEqual([name]));

test('blanks are nobody', () => {
  expect(splitNames(' ,\n\u200B;\u200D""')).toEqual([]);
  expect(tidyName(' \u200B ')).toBe('');
});

test.each([
  ['ann', 'Ann '],
  ['Ａｎｎ', 'A\u200Dnn'],
  ['Rene\u0301', 'RENÉ'],
  ['Strauß', 'STRAUSS'],
  ['Νίκος', 'ΝΊΚΟΣ'],
])('%j and %j are one name', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

test('accents tell names apart', () => expect(nameKey('René')).not.toBe(nameKey('Rene')));
