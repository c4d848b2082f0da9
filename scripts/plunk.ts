// The `plunk` command of an installed package.
import { existsSync } from 'node:fs';
import manifest from '../package.json' with { type: 'json' };
import { commandsUsage, isCommand, runCommand, withUsage } from '../src/cli/commands.ts';
import { GAME_IDS } from '../src/shared/games/index.ts';
import { APP_SYNOPSIS } from '../src/shared/synopsis.ts';

const USAGE = `Usage:
  plunk ${APP_SYNOPSIS}
      Opens the app, and imports any match records or archives that are named.
      --seed S              the same luck every time
      --demo GAME           bots play without end, and nothing is saved
      --user-data-dir=DIR   keeps all stored data in DIR
      --phones-address=IP   lets phones join on that address only

${commandsUsage((command) => `plunk ${command}`)}

  plunk --help | --version

GAME is one of: ${GAME_IDS.join(', ')}.`;

/** A bare word that names no file is a misspelt command, and no reason to open a window. */
const meansCommand = (word: string): boolean => isCommand(word) || (/^\w[\w-]*$/.test(word) && !existsSync(word));

await withUsage(USAGE, async (argv) => {
  const [first = ''] = argv;
  if (argv.includes('--version') || first === '-v') return console.log(manifest.version);
  if (meansCommand(first)) return runCommand(argv);
  const { openApp } = await import('./open-app.ts');
  await openApp(argv);
});
