import { defineConfig } from 'vitest/config';

const SLOW = '{src,scripts}/**/*.long.test.ts';
const long = process.env.PLUNK_LONG === '1';

export default defineConfig({
  test: {
    include: [long ? SLOW : '{src,scripts}/**/*.test.ts'],
    exclude: long ? [] : [SLOW],
    // The default spares a core, which on two cores runs one file at a time.
    maxWorkers: '100%',
    testTimeout: long ? 600_000 : 30_000,
    // So that a test can stand in for the Electron that it imports.
    server: { deps: { inline: ['electron-store'] } },
  },
});
