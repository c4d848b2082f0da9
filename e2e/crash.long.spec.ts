import { test } from './support/index.ts';
import { KILL_SETTINGS, survivesKills } from './support/crash-kills.ts';

const KILLS = Number(process.env.PLUNK_KILLS ?? 200);

test(`${KILLS} kills in play lose no action that the screen had confirmed`, async ({ launch }) => {
  test.setTimeout(60_000 + KILLS * 30_000);
  await survivesKills(await launch({ settings: KILL_SETTINGS }), KILLS, 'long');
});
