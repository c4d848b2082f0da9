/// <reference types="electron-vite/node" />
import { once } from 'node:events';
import { app, screen, type BrowserWindow } from 'electron';
import { sortBy } from 'es-toolkit';
import type { Display } from '#shared/host/bridge.ts';
import type { Settings } from '#shared/party/settings.ts';
import type { Language } from '#shared/text/index.ts';
import dockIcon from '../../resources/icon-1024.png?asset';
import icon from '../../resources/icon-256.png?asset';
import { speakAsSet } from './language.ts';
import { setMenu } from './menu.ts';
import { ORIGIN } from './pages.ts';
import { moveFor } from './placement.ts';

interface Preferences {
  readonly settings: Settings;
  save(settings: Settings): void;
}

/** Going in or out of full screen is animated on some systems, and refused on others. */
const LONGEST_CHANGE_MS = 2000;

/** The primary one first. */
function allDisplays(): Electron.Display[] {
  const primary = screen.getPrimaryDisplay().id;
  return sortBy(screen.getAllDisplays(), [({ id }) => Number(id !== primary)]);
}

/** Keeps the window as the settings have it: its display, full screen, and the language of its page and menu. */
export class Tv {
  readonly #window: BrowserWindow;
  readonly #preferences: Preferences;
  readonly #changed: () => void;
  #language: Language | undefined;
  #placing = Promise.resolve();
  #changing = false;

  constructor(window: BrowserWindow, preferences: Preferences, changed: () => void) {
    this.#window = window;
    this.#preferences = preferences;
    this.#changed = changed;
    if (app.dock) app.dock.setIcon(dockIcon);
    else window.setIcon(icon);

    // The menu has this key too, but would repeat it while it is held.
    window.webContents.on('before-input-event', (event, { type, key, isAutoRepeat }) => {
      if (type !== 'keyDown' || key !== 'F11') return;
      event.preventDefault();
      if (!isAutoRepeat) this.#toggleFullScreen();
    });
    window.on('enter-full-screen', () => this.#follow(true));
    window.on('leave-full-screen', () => this.#follow(false));
    const displaysChanged = (): void => {
      this.#place();
      changed();
    };
    screen.on('display-added', displaysChanged);
    screen.on('display-removed', displaysChanged);
    this.#place();
  }

  load(): void {
    this.#language = speakAsSet(this.#settings);
    // It fails only when a later load or the window's closing cuts it short.
    this.#window.loadURL(`${ORIGIN}/index.html?language=${this.#language}`).catch(() => {});
    setMenu(icon, () => this.#toggleFullScreen());
    this.#hideMenuBar();
  }

  change(change: Partial<Settings>): void {
    const before = this.#settings;
    const settings = { ...before, ...change };
    this.#preferences.save(settings);
    if (settings.fullScreen !== before.fullScreen || settings.display !== before.display) this.#place();
    if (settings.language !== before.language && speakAsSet(settings) !== this.#language) this.load();
    this.#changed();
  }

  /** A label is empty where the system has none. */
  displays(): Display[] {
    return allDisplays().map(({ id, label }) => ({ id: String(id), label }));
  }

  get #settings(): Settings {
    return this.#preferences.settings;
  }

  #toggleFullScreen(): void {
    this.#remember(!this.#settings.fullScreen);
  }

  /** The system has its own ways in and out of full screen, such as the green button of a Mac. */
  #follow(fullScreen: boolean): void {
    if (!this.#changing && fullScreen !== this.#settings.fullScreen) this.#remember(fullScreen);
  }

  /** Filling a display chooses it, unless it only stands in for one that is unplugged. */
  #remember(fullScreen: boolean): void {
    const chosen = this.#settings.display;
    const unplugged = chosen !== undefined && !this.displays().some(({ id }) => id === chosen);
    const display = fullScreen && !unplugged ? String(screen.getDisplayMatching(this.#window.getBounds()).id) : chosen;
    this.change({ fullScreen, display });
  }

  /** One change at a time, since a window cannot move while it fills a display. */
  #place(): void {
    const window = this.#window;
    const place = async (): Promise<void> => {
      if (window.isDestroyed()) return;
      const target = moveFor(window.getBounds(), allDisplays(), this.#settings.display);
      if (target) {
        await this.#setFullScreen(false);
        window.unmaximize();
        window.setBounds(target.workArea);
      }
      await this.#setFullScreen(this.#settings.fullScreen);
      this.#hideMenuBar();
    };
    this.#placing = this.#placing.then(place).catch(console.error);
  }

  async #setFullScreen(fullScreen: boolean): Promise<void> {
    if (this.#window.isFullScreen() === fullScreen) return;
    const signal = AbortSignal.timeout(LONGEST_CHANGE_MS);
    const done = once(this.#window, fullScreen ? 'enter-full-screen' : 'leave-full-screen', { signal });
    this.#changing = true;
    this.#window.setFullScreen(fullScreen);
    await done.catch(() => {});
    this.#changing = false;
  }

  /** Alt brings up a bar that hides itself, but not one that is simply hidden. */
  #hideMenuBar(): void {
    if (process.platform === 'darwin' || this.#window.isDestroyed()) return;
    this.#window.setAutoHideMenuBar(!this.#settings.fullScreen);
    this.#window.setMenuBarVisibility(false);
  }
}
