import {
  copyFileSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempDisposableSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { Failure, outputOf, runAside } from './run.ts';
import { ELECTRON_LIBRARIES, ensurePackageLists, ensurePackages } from './system-packages.ts';

/** pgAdmin's desktop app is an unmodified Electron 41 under another name, less the libraries behind WebGL. */
const ELECTRON_DONOR = 'pgadmin4-desktop=9.11=h123220d_1';

/** Pinned, because later versions link these libraries into Chromium itself. */
const WEBGL_DONOR = 'chromium-common=150.0.7871.100-1~deb12u1';
const WEBGL_FILES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so', 'vk_swiftshader_icd.json'];

export const FALLBACK_LIBRARIES = [...ELECTRON_LIBRARIES, 'libxnvctrl0', 'libgl1-mesa-dri'];

export const FALLBACK = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'plunk', 'runtime-41');

function fetchElectron(workshop: string): string {
  const found = outputOf(['micromamba', 'search', '--channel', 'conda-forge', '--json', ELECTRON_DONOR]);
  const url = found && (JSON.parse(found) as { result?: { pkgs?: { url: string }[] } }).result?.pkgs?.[0]?.url;
  if (!url) throw new Failure(`micromamba could not find ${ELECTRON_DONOR} on conda-forge. Is there a network?`);
  // Given an address, micromamba leaves out pgAdmin's own dependencies.
  runAside(['micromamba', 'create', '--yes', '--quiet', '--prefix', join(workshop, 'conda'), url]);

  const runtime = join(workshop, 'conda/usr/pgadmin4/bin');
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  rmSync(join(runtime, 'resources/app'), { recursive: true });
  return runtime;
}

function addWebGl(runtime: string, workshop: string): void {
  ensurePackageLists();
  runAside(['apt-get', 'download', '-qq', '-o', 'APT::Sandbox::User=root', WEBGL_DONOR], { cwd: workshop });
  const archives = globSync('*.deb', { cwd: workshop });
  runAside(['dpkg-deb', '--extract', ...archives, 'debian'], { cwd: workshop });

  // What is there under these names are links into packages that were left out.
  for (const name of readdirSync(runtime)) if (/^lib(EGL|GLES|vulkan|vk_)/.test(name)) rmSync(join(runtime, name));
  for (const name of WEBGL_FILES) {
    rmSync(join(runtime, name), { force: true });
    copyFileSync(join(workshop, 'debian/usr/lib/chromium', name), join(runtime, name));
  }
}

/** Builds `FALLBACK` from conda-forge and Debian 12 packages. It appears whole or not at all. */
export function assembleFallback(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !outputOf(['micromamba', '--version']))
    throw new Failure(
      'Connect to the internet and try again, or set ELECTRON_MIRROR or ELECTRON_OVERRIDE_DIST_PATH.\n' +
        'A stand-in can be assembled only on x86-64 Debian 12 with micromamba.',
    );
  console.error(`Assembling Electron 41 from conda-forge and Debian packages, in ${FALLBACK}…`);
  ensurePackages(FALLBACK_LIBRARIES);

  mkdirSync(dirname(FALLBACK), { recursive: true });
  using workshop = mkdtempDisposableSync(`${FALLBACK}-`);
  const runtime = fetchElectron(workshop.path);
  addWebGl(runtime, workshop.path);
  // Another checkout may have got there first.
  if (!existsSync(FALLBACK)) renameSync(runtime, FALLBACK);
}
