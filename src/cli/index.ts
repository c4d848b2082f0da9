import { UsageError } from './output';

const USAGE = `Usage:
  npm run -s judge -- FILE...
      Replays match records, and prints a line of JSON for each: its verdict, or why it was refused.
      Exits with 1 if any was refused.

  npm run -s simulate -- GAME [--matches N] [--seed S]
      Has four medium bots play N matches (default 1), and prints a record a line. Biscuit ends after 100 rolls.
      The same seed gives the same matches (default: a random seed).

The record is described in docs/record-format.md.`;

/** Loaded on demand, so that judging a record loads no physics. */
const COMMANDS = new Map([
  ['judge', () => import('./judge')],
  ['simulate', () => import('./simulate')],
]);

const isUsageError = (error: unknown): error is Error =>
  error instanceof UsageError ||
  (error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS'));

async function main(argv: string[]): Promise<void> {
  if (argv.includes('--help') || argv.includes('-h')) return console.log(USAGE);
  const [name, ...args] = argv;
  if (name === undefined) throw new UsageError('Name a command.');
  const load = COMMANDS.get(name);
  if (!load) throw new UsageError(`There is no command called "${name}".`);
  const { run } = await load();
  await run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!isUsageError(error)) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 2;
}
