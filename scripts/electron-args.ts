import { MAIN } from './paths.ts';

export const IS_ROOT = process.getuid?.() === 0;

/** What makes Electron run the built app. Chromium refuses to start its own sandbox as root. */
export const APP_ARGS = [MAIN, ...(IS_ROOT ? ['--no-sandbox'] : [])];
