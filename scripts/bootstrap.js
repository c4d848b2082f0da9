// Plain JavaScript with no dependencies, because it runs before anything is installed.
import './node-version.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.plunk-installed';

/** The npm that is packing or installing Plunk hands its own options down, and `prepare` must not call itself. */
const ONLY_HERE = '--global=false --location=project --dry-run=false --ignore-scripts';

const lockfileHash = () => createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lockfileHash()) {
  console.error('Installing packages…');
  // Through a shell, where Windows finds npm.cmd. Its output goes to stderr: stdout belongs to the task.
  const install = `npm install ${ONLY_HERE} --include=dev --no-save --no-audit --no-fund --prefer-offline --loglevel=error`;
  const { status } = spawnSync(install, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status || 1);
  writeFileSync(STAMP, lockfileHash());
}

// The command line runs in this process, since starting another would double the wait.
const isCli = ['judge', 'standings', 'simulate'].includes(process.argv[2]);
void import(isCli ? '../src/cli/index.ts' : './tasks.ts');
