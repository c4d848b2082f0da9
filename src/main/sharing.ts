import { randomUUID } from 'node:crypto';
import { basename, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import filenamify from 'filenamify';
import { recordText } from '#shared/engine/record-text.ts';
import { isRefusal, type Refusal } from '#shared/engine/rules.ts';
import { t } from '#shared/text/index.ts';
import type { Notify } from './notices.ts';
import type { Storage } from './storage/index.ts';
import { readImport, whyUnwritten, writeAtomically } from './storage/files.ts';
import type { Season } from './storage/season.ts';

type Content = string | Uint8Array | Refusal;

const today = (): string => new Date().toLocaleDateString('sv');

/** Throws if the disk fails it. */
type Writer = (file: string) => Promise<Refusal | void>;

const writerOf =
  (make: () => Content | Promise<Content>): Writer =>
  async (file) => {
    const content = await make();
    if (isRefusal(content)) return content;
    // The folder is not ours, so the draft needs a name that nothing there has.
    writeAtomically(file, content, join(file, '..', `plunk-${randomUUID()}.tmp`));
    return undefined;
  };

/** Files on their way in and out: asks where, and says in a notice how it went. */
export class Sharing {
  readonly #window: BrowserWindow;
  readonly #matches: Storage['matches'];
  readonly #backups: Storage['backups'];
  readonly #season: Season;
  readonly #notify: Notify;

  constructor(window: BrowserWindow, { matches, backups }: Storage, season: Season, notify: Notify) {
    this.#window = window;
    this.#matches = matches;
    this.#backups = backups;
    this.#season = season;
    this.#notify = notify;
  }

  async exportMatches(id?: string): Promise<void> {
    if (id === undefined) return this.#save(`plunk-${today()}.json`, () => this.#season.export());
    const record = this.#matches.record(id);
    if (isRefusal(record)) return this.#notify(record.refused);
    return this.#save(`${record.game}-${id}.json`, () => recordText(record));
  }

  /** Says whether the file was saved. */
  exportUnsaved(): Promise<boolean> {
    return this.#saveWith(
      `plunk-unsaved-${today()}.json`,
      writerOf(() => this.#season.exportUnsaved()),
    );
  }

  async saveBackup(): Promise<void> {
    await this.#saveWith(`plunk-backup-${today()}.tar.gz`, (file) => this.#backups.saveAs(file));
  }

  exportText(fileName: string, text: string): Promise<void> {
    return this.#save(fileName, () => text);
  }

  async exportPicture(fileName: string): Promise<void> {
    const picture = await this.#window.webContents.capturePage();
    return this.#save(`${fileName.replace(/\.png$/i, '')}.png`, () => picture.toPNG());
  }

  /** Asks for files if none is given. */
  async importFile(file?: { name: string; bytes: Uint8Array }): Promise<void> {
    if (file) return this.#notify(await this.#season.import(file.name, file.bytes));
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      filters: [
        { name: t('Plunk matches and archives'), extensions: ['json', 'jsonl'] },
        { name: t('All files'), extensions: ['*'] },
      ],
      properties: ['openFile', 'multiSelections'],
    });
    if (!canceled) await this.importPaths(filePaths);
  }

  async importPaths(paths: string[]): Promise<void> {
    for (const path of paths) this.#notify(await this.#season.import(basename(path), readImport(path)));
  }

  async #save(fileName: string, make: () => Content | Promise<Content>): Promise<void> {
    await this.#saveWith(fileName, writerOf(make));
  }

  async #saveWith(fileName: string, write: Writer): Promise<boolean> {
    const suggested = filenamify(fileName, { replacement: '-' });
    const extension = extname(suggested).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath: join(app.getPath('documents'), suggested),
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled || !filePath) return false;
    const name = basename(filePath);
    try {
      const refusal = await write(filePath);
      this.#notify(
        refusal
          ? t('{name} was not saved. {cause}', { name, cause: refusal.refused })
          : t('Saved as {name}.', { name }),
      );
      return !refusal;
    } catch (error) {
      this.#notify(t('{name} could not be saved: {cause}.', { name, cause: whyUnwritten(error) }));
      return false;
    }
  }
}
