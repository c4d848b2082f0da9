import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './paths.ts';

/** A program and its arguments. */
export type Command = [program: string, ...args: string[]];

/** Ends the task with a message for the user, and no stack trace. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

/** Runs a whole task, and turns its `Failure` into a message and an exit status. */
export async function reportingFailure(task: () => void | Promise<void>): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.message) console.error(error.message);
    process.exitCode = error.status;
  }
}

/** A program that fails has already said why, so only its status is passed on. */
export function run([program, ...args]: Command, options: SpawnSyncOptions = {}): void {
  const { status, signal, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) throw new Failure(`Could not run ${program}: ${error.message}`);
  if (status !== 0) throw new Failure(signal ? `${program} was ended by ${signal}.` : '', status ?? 1);
}

/** For set-up, which leaves stdout to the task itself. */
export const runAside = (command: Command, options: SpawnSyncOptions = {}): void =>
  run(command, { stdio: ['ignore', 2, 2], ...options });

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf([program, ...args]: Command, options: SpawnSyncOptions = {}): string | undefined {
  const { status, stdout } = spawnSync(program, args, options);
  return status === 0 ? stdout.toString() : undefined;
}

/** An installed package's program, run by Node itself so that no shell has to quote its arguments. */
export function tool(name: string, ...args: string[]): Command {
  const manifest = join(ROOT, 'node_modules', name, 'package.json');
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: string | Record<string, string> };
  const [script = ''] = typeof bin === 'string' ? [bin] : Object.values(bin);
  return [process.execPath, join(dirname(manifest), script), ...args];
}
