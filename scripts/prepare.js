// npm runs this when it packs Plunk or installs it from git, which need a build, but also after a plain
// `npm install` or `npm ci` in a checkout, which do not. Plain JavaScript, since nothing may be installed yet.
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isGlobal = env.npm_config_global === 'true';
const isHere = (path = '') => existsSync(path) && realpathSync(path) === realpathSync('.');

/**
 * To prepare a git URL, npm runs a second `npm install` in a temporary clone, and wrongly hands `--global` down to it.
 * That one sets aside the folder that the first is filling, for a link to the clone, which is about to be deleted.
 */
function undoLinkToClone() {
  const modules = join(env.npm_config_global_prefix || '', process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(modules, 'plunk');
  const setAside = isHere(link) && readdirSync(modules).find((name) => name.startsWith('.plunk-'));
  if (!setAside) return;
  unlinkSync(link);
  renameSync(join(modules, setAside), link);
}

if (isGlobal && env._PACOTE_NO_PREPARE_) {
  // The first npm runs this script again afterwards, and that builds.
  undoLinkToClone();
} else if (isGlobal || ['pack', 'publish', 'link'].includes(env.npm_command) || !isHere(env.npm_config_local_prefix)) {
  // A package holds the build in out/, wherever this shell keeps its own.
  delete env.PLUNK_OUT;
  process.argv[2] = 'pack';
  void import('./bootstrap.js');
}
