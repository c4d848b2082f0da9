import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '#shared/engine/limits.ts';
import { refuse, type Refusal } from '#shared/engine/rules.ts';
import type { Backup } from '#shared/host/bridge.ts';
import { t } from '#shared/text/index.ts';
import { attempt, noop, orderBy } from 'es-toolkit';
import type { Notify } from '../../notices.ts';
import { errorCode, whyUnwritten } from '../files.ts';
import { inSlices } from '../slices.ts';
import { dataPaths, readData } from './contents.ts';
import { commitRestore, dropUnpacked, unpackBackup } from './restore.ts';
import { rewritten, type Rewrites } from './rewrite.ts';
import { NotABackup, readTarball, writeTarball } from './tarball.ts';

/** Each kind has a count of its own, so that many imports never push out the days before them. */
const KEPT: Record<Backup['reason'], number> = { daily: 10, import: 3, restore: 3 };
const MOST_BYTES = 500 * MB;

/** Files that are imported one after the other share the backup from before the first. */
const SAME_IMPORT_MS = 60_000;

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(daily|import|restore)\.tar\.gz$/;

const dayOf = (time: number): string => new Date(time).toDateString();

/** Dated copies of the data folder's contents. */
export class Backups {
  readonly #dataFolder: string;
  readonly #folder: string;
  readonly #notify: Notify;
  #busy: Promise<unknown> = Promise.resolve();
  #importedAt = -Infinity;
  #warned = false;

  constructor(dataFolder: string, notify: Notify) {
    this.#dataFolder = dataFolder;
    this.#folder = join(dataFolder, 'backups');
    this.#notify = notify;
  }

  /** Newest first. */
  list(): Backup[] {
    const backups = this.#names().flatMap((name) => {
      const [, hour, minute, second, reason] = NAME.exec(name) ?? [];
      const madeAt = Date.parse(`${hour}:${minute}:${second}`);
      if (!reason || Number.isNaN(madeAt)) return [];
      return { name, madeAt, reason: reason as Backup['reason'], bytes: statSync(join(this.#folder, name)).size };
    });
    return orderBy(backups, ['madeAt'], ['desc']);
  }

  /** Does nothing if today has its backup. */
  daily(): Promise<void> {
    return this.#alone(async () => {
      const isDone = this.list().some(
        ({ reason, madeAt }) => reason === 'daily' && dayOf(madeAt) === dayOf(Date.now()),
      );
      if (!isDone) await this.#make('daily');
    }).catch((error: unknown) => this.#warn(error));
  }

  beforeImport(): Promise<void> {
    return this.#alone(async () => {
      if (performance.now() - this.#importedAt > SAME_IMPORT_MS) await this.#make('import');
      this.#importedAt = performance.now();
    }).catch((error: unknown) => this.#warn(error));
  }

  /** A full backup, wherever its owner wants it. Throws if it cannot be written. */
  saveAs(file: string): Promise<void> {
    return this.#alone(() => this.#write(file, dataPaths(this.#dataFolder)));
  }

  /** Checks a backup, and backs up the present. Unless it is refused, the next launch opens with the backup's data. */
  restore(backup: { name: string } | { file: string }): Promise<Refusal | undefined> {
    return this.#alone(async () => {
      if ('name' in backup && !NAME.test(backup.name)) return refuse(t('There is no such file.'));
      const file = 'name' in backup ? join(this.#folder, backup.name) : backup.file;
      try {
        const refusal = await unpackBackup(file, this.#dataFolder);
        if (refusal) return refusal;
        await this.#make('restore');
        commitRestore(this.#dataFolder);
        return undefined;
      } catch (error) {
        if (error instanceof NotABackup) return refuse(t('The file is damaged, or is no full backup from Plunk.'));
        if (errorCode(error) === 'ENOENT') return refuse(t('There is no such file.'));
        return refuse(t('Try again later: {cause}.', { cause: whyUnwritten(error) }));
      } finally {
        await dropUnpacked(this.#dataFolder).catch(noop);
      }
    });
  }

  /** Changes every backup. One that is damaged could be neither changed nor restored, so it goes. */
  rewrite(rewrites: Rewrites): Promise<void> {
    return this.#alone(async () => {
      await this.#dropDrafts();
      for (const file of this.list().map(({ name }) => join(this.#folder, name))) {
        try {
          await writeTarball(file, rewritten(readTarball(file), rewrites));
        } catch (error) {
          if (!(error instanceof NotABackup)) throw error;
          rmSync(file);
        }
      }
    });
  }

  #names(): string[] {
    return attempt(() => readdirSync(this.#folder))[1] ?? [];
  }

  #write(file: string, paths: string[]): Promise<void> {
    return writeTarball(file, inSlices(readData(this.#dataFolder, paths)));
  }

  async #make(reason: Backup['reason']): Promise<void> {
    const paths = dataPaths(this.#dataFolder);
    if (paths.length === 0) return;
    await this.#dropDrafts(reason === 'restore');
    mkdirSync(this.#folder, { recursive: true });
    const name = `${new Date().toISOString().replaceAll(':', '-')}-${reason}.tar.gz`;
    await this.#write(join(this.#folder, name), paths);
    this.#warned = false;
    this.#prune(name);
  }

  /** The latest always stays, whatever its size and whatever the clock said before. */
  #prune(latest: string): void {
    const left = { ...KEPT };
    let total = 0;
    for (const { name, reason, bytes } of orderBy(this.list(), [(each) => Number(each.name === latest)], ['desc'])) {
      const stays = left[reason]-- > 0 && (name === latest || total + bytes <= MOST_BYTES);
      if (stays) total += bytes;
      else rmSync(join(this.#folder, name), { force: true });
    }
  }

  /** Deletes what a kill left half written. */
  async #dropDrafts(isRestoring = false): Promise<void> {
    for (const name of this.#names()) if (name.endsWith('.tmp')) rmSync(join(this.#folder, name), { force: true });
    if (!isRestoring) await dropUnpacked(this.#dataFolder);
  }

  #warn(error: unknown): void {
    if (!this.#warned) this.#notify(t('No backup could be made: {cause}.', { cause: whyUnwritten(error) }));
    this.#warned = true;
  }

  #alone<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#busy.then(work);
    this.#busy = done.catch(noop);
    return done;
  }
}
