import { readdirSync } from 'node:fs';
import { IS_ROOT } from './electron-args.ts';
import { Failure, outputOf, runAside, type Command } from './run.ts';

/** What Electron needs beyond a bare Debian or Ubuntu. The rest comes with these. */
export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libgl1', 'libegl1'];

const isInstalled = (name: string): boolean =>
  outputOf(['dpkg-query', '--show', '--showformat=${db:Status-Status}', name]) === 'installed';

/** Newer releases have renamed some libraries, by adding `t64`. */
const currentName = (name: string): string =>
  outputOf(['apt-cache', 'show', `${name}t64`])?.includes('Version:') ? `${name}t64` : name;

const hasPackageLists = (): boolean => readdirSync('/var/lib/apt/lists').some((name) => name.includes('_Packages'));

/** Before `apt-get download`. Only root can fetch the lists. */
export function ensurePackageLists(): void {
  if (IS_ROOT) runAside(['apt-get', 'update', '-qq']);
  else if (!hasPackageLists()) throw new Failure('Run this, then try again:\n  sudo apt-get update');
}

/** Installs the missing ones as root. Anyone else is given the command. */
export function ensurePackages(names: string[]): void {
  if (!outputOf(['apt-get', '--version']))
    throw new Failure(`Install your system's equivalents of these packages, then try again:\n  ${names.join(' ')}`);
  const missing = names.filter((name) => !isInstalled(name) && !isInstalled(`${name}t64`));
  if (missing.length === 0) return;

  const install = (): Command => ['apt-get', 'install', '-y', '--no-install-recommends', ...missing.map(currentName)];
  if (!IS_ROOT)
    throw new Failure(
      `System packages are missing. Run this, then try again:\n  sudo apt-get update && sudo ${install().join(' ')}`,
    );
  console.error(`Installing system packages: ${missing.join(', ')}…`);
  ensurePackageLists();
  runAside([...install(), '-qq'], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
