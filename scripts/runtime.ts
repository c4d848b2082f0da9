import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { assembleFallback, FALLBACK, FALLBACK_LIBRARIES } from './fallback-runtime.ts';
import { Failure, outputOf } from './run.ts';
import { ELECTRON_LIBRARIES, ensurePackages } from './system-packages.ts';

const require = createRequire(import.meta.url);
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** Beside an installed Plunk, or within it. Some package managers leave peer dependencies out. */
function electronPackage(): string {
  try {
    return dirname(require.resolve('electron/package.json'));
  } catch {
    throw new Failure('The package "electron" is missing. Install it beside Plunk: npm install electron');
  }
}

/** Asked directly, Electron's package would start a download. */
function hasOfficial(): boolean {
  const pointer = join(electronPackage(), 'path.txt');
  return existsSync(pointer) && existsSync(join(electronPackage(), 'dist', readFileSync(pointer, 'utf8')));
}

function downloadOfficial(): boolean {
  console.error('Downloading Electron…');
  const { stderr, error } = spawnSync(process.execPath, [join(electronPackage(), 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  if (hasOfficial()) return true;
  const reason = error?.message ?? /^\w*Error\b.*/m.exec(stderr)?.[0] ?? 'no reason given';
  console.error(`Electron's own download is unreachable (${reason}).`);
  return false;
}

/** A stand-in in the cache is also the memory that the download failed. Deleting it tries the download again. */
function chooseRuntime(): void {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || hasOfficial()) return;
  if (existsSync(FALLBACK)) {
    console.error(`Electron's own download was unreachable, so this uses the stand-in in ${FALLBACK}.`);
  } else {
    if (downloadOfficial()) return;
    assembleFallback();
  }
  process.env.ELECTRON_OVERRIDE_DIST_PATH = FALLBACK;
}

/** Makes Electron ready to run, for this process and its children, and returns its path. */
export function ensureElectron(): string {
  chooseRuntime();
  // The terminals of some editors set this, which would turn Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const electron = require(electronPackage()) as string;
  if (!existsSync(electron)) throw new Failure(`There is no Electron at ${electron}.`);
  if (process.platform === 'linux' && outputOf(['ldd', electron])?.includes('not found'))
    ensurePackages(electron.startsWith(FALLBACK) ? FALLBACK_LIBRARIES : ELECTRON_LIBRARIES);
  return electron;
}
