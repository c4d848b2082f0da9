import { UsageError } from './output.ts';

/** `typed` spells a command as its user types it, which differs between a checkout and an installed package. */
export const commandsUsage = (typed: (command: string) => string): string => `  ${typed('judge')} FILE...
      Replays records, archives or JSON Lines, and prints a line of JSON for each match: its verdict, or why it
      was refused. Exits with 1 if any was refused.

  ${typed('standings')} [--game GAME] [--on-screen] FILE...
      Pools the files as an import would, and prints the all-time board as CSV. It takes the real-table matches
      if there are any, and with --on-screen the others.

  ${typed('simulate')} GAME [--matches N] [--seed S]
      Has four medium bots play N matches (default 1), and prints a record a line. Biscuit ends after 100 rolls.
      The same seed gives the same matches (default: a random seed).`;

/** Loaded on demand, so that judging a record loads no physics. */
const COMMANDS = new Map([
  ['judge', () => import('./judge.ts')],
  ['standings', () => import('./standings.ts')],
  ['simulate', () => import('./simulate.ts')],
]);

const isUsageError = (error: unknown): error is Error =>
  error instanceof UsageError ||
  (error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS'));

export const isCommand = (name: string): boolean => COMMANDS.has(name);

export async function runCommand([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError('Name a command.');
  const load = COMMANDS.get(name);
  if (!load) throw new UsageError(`There is no command called "${name}".`);
  const { run } = await load();
  await run(args);
}

/** Gives `main` the command line. Whoever asks for help, or makes a mistake, is shown `usage`. */
export async function withUsage(usage: string, main: (argv: string[]) => Promise<void>): Promise<void> {
  const argv = process.argv.slice(2);
  if (argv.includes('--help') || argv.includes('-h')) return console.log(usage);
  try {
    await main(argv);
  } catch (error) {
    if (!isUsageError(error)) throw error;
    console.error(`${error.message}\n\n${usage}`);
    process.exitCode = 2;
  }
}
