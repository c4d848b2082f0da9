import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hasDisplay, noDisplay } from './display.ts';
import { APP_ARGS } from './electron-args.ts';
import { Failure, reportingFailure } from './run.ts';
import { ensureElectron } from './runtime.ts';

/** Runs the installed app until it ends. Whoever ends this process ends the app with it. */
export const openApp = (args: string[]): Promise<void> =>
  reportingFailure(async () => {
    if (!hasDisplay()) throw new Failure(noDisplay('plunk'));
    const app = spawn(ensureElectron(), [...APP_ARGS, ...args], { stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => app.kill(signal));
    await once(app, 'exit').catch((error: Error) => {
      throw new Failure(`Could not run Electron: ${error.message}`);
    });
    if (app.signalCode) throw new Failure(`Plunk was ended by ${app.signalCode}.`);
    process.exitCode = app.exitCode ?? 1;
  });
