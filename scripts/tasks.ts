import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { build, buildCommand } from './build.ts';
import { hasDisplay, noDisplay, onSomeDisplay } from './display.ts';
import { APP_ARGS } from './electron-args.ts';
import { ROOT } from './paths.ts';
import { release, trial } from './release.ts';
import { Failure, reportingFailure, run, tool, type Command } from './run.ts';
import { ensureElectron } from './runtime.ts';

/** npm runs scripts in the checkout, but a relative path means one from where the command was typed. */
const WHERE_TYPED = { cwd: process.env.INIT_CWD ?? process.cwd() };

function start(args: string[]): void {
  if (!hasDisplay()) throw new Failure(`${noDisplay('npm start')}\nThe tests need none: npm test`);
  const electron = ensureElectron();
  build();
  run([electron, ...APP_ARGS, ...args], WHERE_TYPED);
}

/** Everything that `files` in package.json names. */
function pack(): void {
  build();
  buildCommand();
}

function step(name: string, command: Command): void {
  console.error(`\n▸ ${name}`);
  run(command);
}

function check(): void {
  step('Format', tool('prettier', '--check', '--cache', '.'));
  step('Lint', tool('oxlint', '--type-aware', '--deny-warnings'));
  step('Types', tool('typescript', '--project', 'tsconfig.source.json'));
  step('Unused code', tool('knip'));
}

function e2e(args: string[]): void {
  ensureElectron();
  build();
  step('The real app', onSomeDisplay(tool('@playwright/test', 'test', ...args)));
}

/** Names pick test files of both kinds, so one kind may well have none. */
function tests(args: string[]): void {
  const mayBeNone = args.length > 0 || process.env.PLUNK_LONG === '1';
  step('Unit tests', tool('vitest', 'run', ...(mayBeNone ? ['--passWithNoTests'] : []), ...args));
  e2e([...(mayBeNone ? ['--pass-with-no-tests'] : []), ...args]);
}

function test(args: string[]): void {
  check();
  tests(args);
}

function long(args: string[]): void {
  process.env.PLUNK_LONG = '1';
  tests(args);
}

const format = (paths: string[]): void =>
  run(tool('prettier', '--write', '--log-level=warn', ...(paths.length > 0 ? paths : [ROOT])), WHERE_TYPED);

/** The peers are installed under bench/ alone, and only when they are needed. */
function bench(parts: string[]): void {
  const folder = join(ROOT, 'bench');
  execSync('npm install --no-audit --no-fund --loglevel=error', { cwd: folder, stdio: 'inherit' });
  ensureElectron();
  pack();
  run(onSomeDisplay([process.execPath, join(folder, 'index.ts'), ...parts]));
}

const TASKS: Record<string, (args: string[]) => void> = {
  bench,
  start,
  build,
  check,
  test,
  long,
  e2e,
  format,
  pack,
  release,
  trial,
};

const [name = '', ...args] = process.argv.slice(2);
await reportingFailure(() => {
  const task = TASKS[name];
  if (!task) throw new Failure(`There is no task called "${name}".`);
  task(args);
});
