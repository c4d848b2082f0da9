import { test } from './support/index.ts';
import { KILL_SETTINGS, survivesKills } from './support/crash-kills.ts';

test('5 kills in play lose no action that the screen had confirmed', async ({ launch }) => {
  await survivesKills(await launch({ settings: KILL_SETTINGS }), 5, 'quick');
});
