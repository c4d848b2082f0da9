import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readCommandLine } from './command-line.ts';

test('takes a value after a space or an equals sign, and leaves other switches to Chromium', () => {
  expect(readCommandLine(['--disable-gpu', '--seed', '-7', '--demo=bembel', '--user-data-dir=my party'])).toEqual({
    seed: '-7',
    demo: 'bembel',
    dataFolder: resolve('my party'),
    files: [],
  });
});

test('takes files to import, from where they were typed', () => {
  expect(readCommandLine(['--no-sandbox', 'a.json', '--seed', '1', 'last night'])).toMatchObject({
    files: [resolve('a.json'), resolve('last night')],
  });
});

test('takes the one address for phones', () => {
  expect(readCommandLine(['--phones-address=127.0.0.1'])).toMatchObject({ phonesAddress: '127.0.0.1' });
});

test.each([
  [['--seed'], '--seed needs a value.'],
  [['--seed', '--demo=bembel'], '--seed needs a value.'],
  [['--user-data-dir='], '--user-data-dir needs a value.'],
  [['--demo', 'chess'], 'There is no demo of "chess". Choose from: bembel'],
  [['--phones-address=wifi'], '"wifi" is not an IPv4 address.'],
  [['--sede', '5'], '"5" follows no option'],
])('refuses %j', (args, reason) => {
  expect(readCommandLine(args)).toEqual({ refused: expect.stringContaining(reason) });
});
