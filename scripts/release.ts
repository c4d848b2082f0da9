import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from './build.ts';
import { ROOT } from './paths.ts';
import { Failure, run } from './run.ts';
import { ensureElectron } from './runtime.ts';

/** Fetched when it is wanted: it is large, and nothing else needs it. */
const BUILDER = 'electron-builder@26.18.1';

function runBuilder(args: string[]): void {
  // npm's own script, since Windows starts npx.cmd only through a shell.
  const npm = process.env.npm_execpath;
  if (!npm) throw new Failure('Run this through npm: npm run release');
  if (process.env.PLUNK_OUT) throw new Failure('A release is made of the build in out/. Unset PLUNK_OUT.');
  build();
  run([process.execPath, npm, 'exec', '--yes', '--', BUILDER, '--publish=never', ...args]);
}

/** Installers for this system. electron-builder downloads the official Electron itself, so no stand-in gets in. */
export const release = (args: string[]): void => runBuilder(args);

/** The Linux folder around whichever Electron `npm start` runs. It needs no download, and is never to be handed out. */
export function trial(): void {
  if (process.platform !== 'linux') throw new Failure('The trial is for Linux. Here, use: npm run release -- --dir');
  const runtime = dirname(ensureElectron());
  runBuilder([
    '--linux=dir',
    `--config.electronDist=${runtime}`,
    `--config.electronVersion=${readFileSync(join(runtime, 'version'), 'utf8').trim()}`,
    `--config.directories.output=${join(ROOT, 'out', 'trial')}`,
  ]);
}
