import { fileURLToPath } from 'node:url';
import { _electron, expect, type CDPSession, type ElectronApplication, type Page } from '@playwright/test';
import { IS_ROOT } from '../../scripts/electron-args.ts';
import { ELECTRON, IN_ENGLISH } from './plunk.ts';

const BROWSER = fileURLToPath(new URL('phones-browser.js', import.meta.url));
const SCREEN = { width: 390, height: 750 };

export interface Target {
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A Chromium page at a phone's size, with storage of its own, that is worked by touch. */
export class Handset {
  readonly page: Page;
  readonly #cdp: CDPSession;

  constructor(page: Page, cdp: CDPSession) {
    this.page = page;
    this.#cdp = cdp;
  }

  /** The main controls on its screen at this moment. */
  controls(): Promise<Target[]> {
    return this.page.evaluate(() =>
      [...document.querySelectorAll<HTMLElement>('.controls :is([type=button], [role=button])')].map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return { label: each.ariaLabel ?? each.innerText.trim(), x, y, width, height };
      }),
    );
  }

  /** Puts a finger on the first point, moves it through the rest, and lifts it. */
  async #touch(...points: { x: number; y: number }[]): Promise<void> {
    for (const [index, point] of points.entries()) {
      await this.#cdp.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [point],
      });
    }
    await this.#cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  tapAt({ x, y, width, height }: Omit<Target, 'label'>): Promise<void> {
    return this.#touch({ x: x + width / 2, y: y + height / 2 });
  }

  /** Straight up, over a share of the pad's height. */
  swipe({ x, y, width, height }: Target, length: number): Promise<void> {
    return this.#touch(...[0, 0.5, 1].map((gone) => ({ x: x + width / 2, y: y + height * (0.95 - gone * length) })));
  }

  async tap(name: string): Promise<void> {
    const button = this.page.getByRole('button', { name, exact: true });
    // A new prompt replaces the buttons, which may happen between finding one and measuring it.
    await expect(async () => {
      await button.scrollIntoViewIfNeeded();
      await this.tapAt((await button.boundingBox())!);
    }).toPass({ timeout: 20_000 });
  }
}

/** A second Electron stands in for the phones' browsers, so that no other has to be installed. */
export class Handsets {
  /** Page errors on any of them. */
  readonly errors: string[] = [];
  readonly #app: ElectronApplication;

  private constructor(app: ElectronApplication) {
    this.#app = app;
  }

  static async launch(dataFolder: string): Promise<Handsets> {
    const args = [BROWSER, ...(IS_ROOT ? ['--no-sandbox'] : []), IN_ENGLISH, `--user-data-dir=${dataFolder}`];
    return new Handsets(await _electron.launch({ executablePath: ELECTRON, args }));
  }

  async open(url: string): Promise<Handset> {
    const [page] = await Promise.all([
      this.#app.waitForEvent('window'),
      this.#app.evaluate(async ({ BrowserWindow }, screen) => {
        const partition = `phone-${BrowserWindow.getAllWindows().length}`;
        // Off screen, it never takes the focus from the TV.
        const webPreferences = { partition, offscreen: true, spellcheck: false, backgroundThrottling: false };
        await new BrowserWindow({ ...screen, show: false, frame: false, webPreferences }).loadURL('about:blank');
      }, SCREEN),
    ]);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setDeviceMetricsOverride', { ...SCREEN, deviceScaleFactor: 1, mobile: true });
    await cdp.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    await page.goto(url);
    return new Handset(page, cdp);
  }

  close(): Promise<void> {
    return this.#app.close();
  }
}
