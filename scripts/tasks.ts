import { build } from './build';
import { hasDisplay, onSomeDisplay } from './display';
import { APP_ARGS } from './electron-args';
import { ROOT } from './paths';
import { Failure, run, tool, type Command } from './run';
import { ensureElectron } from './runtime';

/** npm runs scripts in the checkout, but a relative path means one from where the command was typed. */
const WHERE_TYPED = { cwd: process.env.INIT_CWD ?? process.cwd() };

const NO_DISPLAY = `Plunk needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.
Run it from a desktop session, or unseen with: xvfb-run -a npm start
The tests need none: npm test`;

function start(args: string[]): void {
  if (!hasDisplay()) throw new Failure(NO_DISPLAY);
  const electron = ensureElectron();
  build();
  run([electron, ...APP_ARGS, ...args], WHERE_TYPED);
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

const TASKS: Record<string, (args: string[]) => void> = { start, build, check, test, long, e2e, format };

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = TASKS[name];
  if (!task) throw new Failure(`There is no task called "${name}".`);
  task(args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = error.status;
}
