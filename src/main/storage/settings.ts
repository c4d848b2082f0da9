import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Store from 'electron-store';
import { parseJson } from '#shared/engine/json.ts';
import { settingsSchema, type Settings } from '#shared/party/settings.ts';
import { t } from '#shared/text/index.ts';
import type { Notify } from '../notices.ts';
import { readLimited, setAside, writeAtomically } from './files.ts';
import { Outbox } from './outbox.ts';

const CURRENT = 'settings';
const LAST_GOOD = 'settings-last-good';

const fileOf = (dataFolder: string, name: string): string => join(dataFolder, `${name}.json`);

/** electron-store throws on a damaged file, so a file is read and checked before the store ever sees it. */
function read(dataFolder: string, name: string): Settings | undefined {
  try {
    return settingsSchema.safeParse(parseJson(readLimited(fileOf(dataFolder, name)))).data;
  } catch {
    return undefined;
  }
}

/** The best settings there are. Changes nothing on the disk. */
export const readSettings = (dataFolder: string): Settings =>
  read(dataFolder, CURRENT) ?? read(dataFolder, LAST_GOOD) ?? settingsSchema.parse({});

export class SettingsStore {
  readonly #dataFolder: string;
  readonly #notify: Notify;
  readonly #outbox: Outbox<Settings>;
  #settings: Settings;

  constructor(dataFolder: string, notify: Notify) {
    this.#dataFolder = dataFolder;
    this.#notify = notify;
    this.#outbox = new Outbox('settings', (_key, settings) => this.#write(settings), notify);
    this.#settings = readSettings(dataFolder);
    if (this.#isDamaged(CURRENT)) this.save(this.#settings);
  }

  get settings(): Settings {
    return this.#settings;
  }

  save(settings: Settings): void {
    this.#settings = settings;
    this.#outbox.put(CURRENT, settings);
  }

  /** Tries again if the last save failed. */
  flush(): void {
    this.#outbox.flush();
  }

  #isDamaged(name: string): boolean {
    return existsSync(fileOf(this.#dataFolder, name)) && !read(this.#dataFolder, name);
  }

  #write(settings: Settings): void {
    const folder = this.#dataFolder;
    if (this.#isDamaged(LAST_GOOD)) setAside(fileOf(folder, LAST_GOOD), folder);
    if (this.#isDamaged(CURRENT)) {
      const file = setAside(fileOf(folder, CURRENT), folder);
      this.#notify(
        existsSync(fileOf(folder, LAST_GOOD))
          ? t('The settings were damaged, so Plunk uses the last good ones. The file was kept as {file}.', { file })
          : t('The settings were damaged, so Plunk uses the standard ones. The file was kept as {file}.', { file }),
      );
    }

    // On a full disk electron-store cuts its file short and reports nothing. So the copy goes first, and we read back.
    const text = JSON.stringify(settings, undefined, 2);
    writeAtomically(fileOf(folder, LAST_GOOD), text);
    const store = new Store<Settings>({
      cwd: folder,
      name: CURRENT,
      serialize: () => text,
      deserialize: (stored) => JSON.parse(stored.replace(/^\uFEFF/, '')) as Settings,
    });
    store.store = settings;
    if (readFileSync(store.path, 'utf8') !== text) throw new Error('The settings were cut short');
  }
}
