import { SMALL, test } from './support/index.ts';
import { KILL_SETTINGS, survivesKills } from './support/crash-kills.ts';

test.use(SMALL);

test('a kill in each game loses no action that the screen had confirmed', async ({ launch }) => {
  await survivesKills(await launch({ settings: KILL_SETTINGS }), 4, 'quick');
});
