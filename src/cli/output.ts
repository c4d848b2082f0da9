/** A mistake in the command line, as opposed to a fault in the program. */
export class UsageError extends Error {}

// A failed write is reported to its callback too, which is where it is handled.
process.stdout.on('error', () => undefined);

/** Prints one line of JSON. Says whether anyone is still reading, which `| head` soon is not. */
export function printLine(value: unknown): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${JSON.stringify(value)}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(error);
      else resolve(!error);
    });
  });
}
