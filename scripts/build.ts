import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAIN, OUT, ROOT } from './paths.ts';
import { runAside, tool } from './run.ts';

const PHONE_CONFIG = 'vite.phone.config.ts';
const SOURCES = [
  'src/**',
  'resources/**',
  'electron.vite.config.ts',
  PHONE_CONFIG,
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const STAMP = join(OUT, 'sources.sha256');

function hashOfSources(): string {
  const hash = createHash('sha256');
  const files = globSync(SOURCES, { cwd: ROOT, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map((entry) => resolve(ROOT, entry.parentPath, entry.name));
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Does nothing if the build is of these very sources. */
export function build(): void {
  const sources = hashOfSources();
  if (existsSync(MAIN) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;
  console.error('Building Plunk…');
  rmSync(STAMP, { force: true });
  runAside(tool('electron-vite', 'build', '--logLevel', 'warn'));
  runAside(tool('vite', 'build', '--config', PHONE_CONFIG, '--logLevel', 'warn'));
  writeFileSync(STAMP, sources);
}

/** The `plunk` command of an installed package. A checkout runs its source instead. */
export function buildCommand(): void {
  runAside(tool('vite', 'build', '--config', 'vite.command.config.ts', '--logLevel', 'warn'));
}
