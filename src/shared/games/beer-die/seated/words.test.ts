import { expect, test } from 'vitest';
import { houseWords, readBannedWords } from './words.ts';

test('a list is read as people type it', () => {
  expect(readBannedWords(' Beer;; DRINK ,, my   cup, beer, ', false)).toEqual(['beer', 'drink', 'my cup']);
  expect(readBannedWords(' ,; ', false)).toEqual([]);
  expect(readBannedWords('Five, beer', true)).toEqual(['five', 'seven', 'beer']);
});

test('too much is refused', () => {
  expect(readBannedWords('beer drink cup table die', true)).toMatchObject({
    refused: expect.stringContaining('commas'),
  });
  expect(readBannedWords('a,b,c,d,e,f,g,h,i,j,k', true)).toMatchObject({
    refused: expect.stringContaining('12 words'),
  });
});

test('the book’s words are kept off the screen', () => {
  expect(houseWords(['five', 'seven', 'beer'])).toEqual(['beer']);
});
