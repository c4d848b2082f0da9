import { once } from 'node:events';
import { createRequire } from 'node:module';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { MatchRecord } from '#shared/engine/record.ts';
import { APP_ARGS } from '../../scripts/electron-args.ts';
import type { Profile } from './profile.ts';

/** Outside Electron, its package exports the path of the program. */
export const ELECTRON = createRequire(import.meta.url)('electron') as string;

/** Stands in for the system's language. A later `--lang` wins. */
export const IN_ENGLISH = '--lang=en';

export type Size = [width: number, height: number];

/** The real app, running on a profile. `app` and `page` are new after each restart. */
export class Plunk {
  app!: ElectronApplication;
  page!: Page;
  /** Page errors and console errors. Any that are left at the end fail the test. */
  readonly errors: string[] = [];
  readonly profile: Profile;
  /** A test may put a wrapper in its place before `start`. */
  program = ELECTRON;
  readonly #args: string[];
  #size: Size = [1920, 1080];
  #exited: Promise<unknown> | undefined;

  constructor(profile: Profile, args: string[]) {
    this.profile = profile;
    this.#args = [...APP_ARGS, IN_ENGLISH, `--user-data-dir=${profile.folder}`, ...args];
  }

  /** Without a size, at the last that it had. */
  async start([width, height] = this.#size): Promise<void> {
    this.app = await _electron.launch({ executablePath: this.program, args: this.#args });
    this.#exited = once(this.app.process(), 'exit').finally(() => (this.#exited = undefined));
    this.page = await this.app.firstWindow();
    await this.#watchErrors();
    await this.resize(width, height);
    await this.page.waitForURL('app://**');
  }

  async resize(width: number, height: number): Promise<void> {
    this.#size = [width, height];
    // While the main process is starting, its garbage collector can take the inspector's answer.
    await expect(async () => {
      const window = await this.app.browserWindow(this.page);
      await window.evaluate((self, size) => self.setContentSize(size.width, size.height), { width, height });
    }).toPass({ timeout: 20_000 });
    await this.page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, {
      width,
      height,
    });
  }

  /** `kill` gives the app no chance to tidy up. */
  async stop(how: 'quit' | 'kill' = 'quit'): Promise<void> {
    const exited = this.#exited;
    if (!exited) return;
    if (how === 'quit') await this.app.close();
    // On Windows, Playwright's own child is only a shell.
    else process.kill(await this.app.evaluate(() => process.pid), 'SIGKILL');
    await exited;
  }

  /** Returns the new page. */
  async restart(how: 'quit' | 'kill' = 'quit'): Promise<Page> {
    await this.stop(how);
    await this.start();
    return this.page;
  }

  records(shelf?: 'unfinished' | 'finished'): MatchRecord[] {
    return this.profile.records(shelf);
  }

  async #watchErrors(): Promise<void> {
    const { page, errors } = this;
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    // The page may have failed before anyone listened.
    for (const error of await page.pageErrors()) errors.push(error.stack ?? error.message);
    for (const message of await page.consoleMessages()) if (message.type() === 'error') errors.push(message.text());
  }
}
