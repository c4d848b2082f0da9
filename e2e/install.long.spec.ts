import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chromium } from '@playwright/test';
import { IS_ROOT } from '../scripts/electron-args.ts';
import { ROOT } from '../scripts/paths.ts';
import { expect, test } from './support/index.ts';
import { letPhonesJoin, LOOPBACK } from './support/phones-room.ts';
import { button, press, ready, TOP } from './support/playing.ts';
import { ELECTRON, IN_ENGLISH } from './support/plunk.ts';
import type { Profile } from './support/profile.ts';

test.skip(process.platform !== 'linux', 'The paths of the programs are those of Linux.');

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string };

/** A user's shell, with nothing of the npm and the Playwright that run this test. */
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache)$)|INIT_CWD|PLUNK_|ELECTRON_OVERRIDE|NODE_OPTIONS|FORCE_COLOR)/.test(name),
  ),
);
const WITH_OVERRIDE = { ...SHELL, ELECTRON_OVERRIDE_DIST_PATH: dirname(ELECTRON) };

let scratch: string;
/** This work tree, as a repository of its own. */
let repository: string;

const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

async function run(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { cwd: scratch, env: SHELL, ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { status: child.exitCode, stdout, stderr };
}

async function npm(cwd: string, args: string[], env = SHELL) {
  const { status, stdout, stderr } = await run('npm', ['--prefer-offline', '--no-audit', ...args], { cwd, env });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function freshClone() {
  const clone = newFolder();
  execFileSync('git', ['clone', '--quiet', repository, clone]);
  return clone;
}

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'plunk-install-'));
  repository = newFolder();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const file of files.toString().split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const git = (...args: string[]) => execFileSync('git', args, { cwd: repository });
  git('init', '--quiet');
  git('add', '--all');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--no-gpg-sign', '-m', 'Plunk');
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function expectCommands(plunk: string) {
  expect(await run(plunk, ['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(await run(plunk, ['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('plunk judge FILE'),
  });
  expect(await run(plunk, ['jugde'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no command called'),
  });

  const simulate = ['bembel', '--seed', 'cider'];
  const { stdout: record } = await run(plunk, ['simulate', ...simulate]);
  expect(record).toBe(await npm(ROOT, ['run', '-s', 'simulate', '--', ...simulate]));
  writeFileSync(join(scratch, 'match.json'), record);
  const verdict = await run(plunk, ['judge', 'match.json']);
  expect(verdict).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(verdict.stdout)).toMatchObject({ over: true });
  expect(await run(plunk, ['judge', 'missing.json'])).toMatchObject({ status: 1 });
}

/** Started as a user starts it, without Playwright's switches, and only then attached to. */
async function expectGameOnScreen([program = '', ...args]: string[], profile: Profile, env: NodeJS.ProcessEnv) {
  profile.write('settings.json', JSON.stringify(TOP));
  const switches = [IN_ENGLISH, LOOPBACK, `--user-data-dir=${profile.folder}`, '--remote-debugging-port=0'];
  const child = spawn(program, [...args, ...switches], { cwd: scratch, env, stdio: ['ignore', 'ignore', 'pipe'] });
  // Its stderr closes only when the app itself has gone, and not just the command that opened it.
  const closed = once(child, 'close');
  let said = '';
  child.stderr.on('data', (chunk: Buffer) => (said += chunk.toString()));
  try {
    await expect.poll(() => said).toMatch(/ws:\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(said)![0])).contexts();
    await expect.poll(() => context!.pages().length).toBe(1);
    const page = context!.pages()[0]!;

    const { host } = await letPhonesJoin(page);
    expect(await (await fetch(`http://${host}/`)).text()).toContain('<script');
    await page.keyboard.press('Escape');

    await button(page, /^Bembel/).click();
    await button(page, 'Start').click();
    await ready(page);
    await press(page, 'Space');
    await expect(page.locator('canvas[data-engine^=three]')).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('game.png') });
    expect(profile.records()[0]!.actions.length).toBeGreaterThan(0);
    expect(await page.pageErrors()).toEqual([]);
  } finally {
    child.kill();
    await closed;
  }
}

async function expectPlainMessages(plunk: string) {
  const noDisplay = await run(plunk, [], { env: { ...WITH_OVERRIDE, DISPLAY: '', WAYLAND_DISPLAY: '' } });
  expect(noDisplay).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Plunk needs a display/) });
  const wrongPath = await run(plunk, [], { env: { ...SHELL, ELECTRON_OVERRIDE_DIST_PATH: scratch } });
  expect(wrongPath).toMatchObject({ status: 1, stderr: `There is no Electron at ${join(scratch, 'electron')}.\n` });

  // A mirror that has nothing, an empty cache, and no tools to assemble a stand-in with.
  const mirror = createServer((_request, response) => response.writeHead(404).end());
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const env = {
    DISPLAY: ':0',
    ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
    XDG_CACHE_HOME: newFolder(),
    PATH: newFolder(),
  };
  const { status, stderr } = await run(process.execPath, [plunk], { env }).finally(() => mirror.close());
  expect(status).toBe(1);
  expect(stderr).toMatch(/download is unreachable[^]*ELECTRON_OVERRIDE_DIST_PATH/);
  expect(stderr).not.toMatch(/^\s+at /m);
}

/** A shell in which `npm start` has left its stand-in. */
function withStandIn() {
  const cache = newFolder();
  mkdirSync(join(cache, 'plunk'));
  symlinkSync(dirname(ELECTRON), join(cache, 'plunk', 'runtime-41'));
  return { ...SHELL, XDG_CACHE_HOME: cache };
}

test('a package from npm pack installs globally, and needs no checkout', async ({ profile }) => {
  const clone = freshClone();
  await npm(clone, ['pack', '--pack-destination', scratch]);
  rmSync(clone, { recursive: true });
  const prefix = newFolder();
  await npm(scratch, ['install', '--global', '--prefix', prefix, `./plunk-${version}.tgz`]);

  const plunk = join(prefix, 'bin', 'plunk');
  await expectCommands(plunk);
  await expectPlainMessages(plunk);
  await expectGameOnScreen([plunk], profile, WITH_OVERRIDE);
});

test('a git URL installs into a project, and finds the stand-in of npm start', async ({ profile }) => {
  const project = newFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(project, ['install', `git+file://${repository}`]);

  const plunk = join(project, 'node_modules', '.bin', 'plunk');
  await expectCommands(plunk);
  await expectGameOnScreen([plunk], profile, withStandIn());
});

test('a git URL installs globally, and again over itself', async ({ profile }) => {
  const prefix = newFolder();
  const install = ['install', '--global', '--prefix', prefix, `git+file://${repository}`];
  await npm(scratch, install);
  const plunk = join(prefix, 'bin', 'plunk');
  await expectGameOnScreen([plunk], profile, WITH_OVERRIDE);
  await npm(scratch, install);
  await expectCommands(plunk);
});

test('npm ci builds nothing, and the Linux folder of electron-builder plays from its archive', async ({ profile }) => {
  const clone = freshClone();
  await npm(clone, ['ci']);
  expect(['out', 'dist'].filter((name) => existsSync(join(clone, name)))).toEqual([]);

  await npm(clone, ['run', 'release:trial'], WITH_OVERRIDE);
  const folder = join(clone, 'out', 'trial', 'linux-unpacked');
  expect(existsSync(join(folder, 'resources', 'app.asar'))).toBe(true);
  // Without the fuse, this variable would turn the app into plain Node.
  const env = { ...SHELL, ELECTRON_RUN_AS_NODE: '1' };
  await expectGameOnScreen([join(folder, 'plunk'), ...(IS_ROOT ? ['--no-sandbox'] : [])], profile, env);
});
