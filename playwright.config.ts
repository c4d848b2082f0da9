import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { OUT } from './scripts/paths.ts';

/** A whole file, or one test by its tag. */
const SLOW = /\.long\.spec\.ts|@long/;
const long = process.env.PLUNK_LONG === '1';

export default defineConfig({
  testDir: 'e2e',
  ...(long ? { grep: SLOW } : { grepInvert: SLOW }),
  outputDir: join(OUT, 'test-results'),
  // Software rendering takes every core, and windows on one display would fight for the focus.
  workers: 1,
  timeout: long ? 900_000 : 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
