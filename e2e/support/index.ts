import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import type { Settings } from '#shared/party/settings.ts';
import { Plunk, type Size } from './plunk.ts';
import { Profile } from './profile.ts';

export { expect };
export type { Plunk };

interface LaunchOptions {
  seed?: string | number;
  /** Stored before the launch, as if chosen earlier. */
  settings?: Partial<Settings>;
  args?: string[];
  size?: Size;
}

/** For `test.use`, where the size does not matter: without a graphics card, drawing takes most of a test's time. */
export const SMALL: { windowSize: Size } = { windowSize: [864, 486] };

interface Fixtures {
  windowSize: Size;
  /** The data folder that `launch` will use. */
  profile: Profile;
  launch: (options?: LaunchOptions) => Promise<Plunk>;
}

export const test = base.extend<Fixtures>({
  windowSize: [[1920, 1080], { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  profile: async ({}, provide) => {
    const profile = new Profile();
    await provide(profile);
    rmSync(profile.folder, { recursive: true, force: true, maxRetries: 5 });
  },

  launch: async ({ profile, windowSize }, provide) => {
    const launched: Plunk[] = [];
    await provide(async ({ seed = 1, settings, args = [], size = windowSize } = {}) => {
      if (settings) profile.write('settings.json', JSON.stringify(settings));
      const plunk = new Plunk(profile, ['--seed', String(seed), ...args]);
      launched.push(plunk);
      await plunk.start(size);
      return plunk;
    });
    for (const plunk of launched) await plunk.stop();
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
