import { resolve } from 'node:path';
import { t } from '#shared/text/index.ts';
import type { Season } from './storage/season.ts';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Notify } from './notices.ts';
import type { Storage } from './storage/index.ts';

/** Long enough for the launch and the first screen to be over. */
const FIRST_BACKUP_MS = 30_000;
const HOUR_MS = 3_600_000;

/** Plunk may stay open for days. */
export function backUpDaily(season: Season): void {
  setTimeout(() => void season.backUpDaily(), FIRST_BACKUP_MS).unref();
  setInterval(() => void season.backUpDaily(), HOUR_MS).unref();
}

interface Restoring {
  window: BrowserWindow;
  storage: Storage;
  notify: Notify;
  /** Those that this launch imported, which the next must not. */
  files: string[];
}

async function askForBackup(window: BrowserWindow): Promise<{ file: string } | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: [
      { name: t('Full backups'), extensions: ['gz'] },
      { name: t('All files'), extensions: ['*'] },
    ],
    properties: ['openFile'],
  });
  return filePaths[0] ? { file: filePaths[0] } : undefined;
}

/** Restores an automatic backup, or else a file that is asked for, and starts Plunk again. */
export async function restore({ window, storage, notify, files }: Restoring, name?: string): Promise<void> {
  const backup = name === undefined ? await askForBackup(window) : { name };
  if (!backup) return;
  const refusal = await storage.backups.restore(backup);
  if (refusal) return notify(t('Nothing was restored. {cause}', { cause: refusal.refused }));
  const args = process.argv.slice(1).filter((arg) => !files.includes(resolve(arg)));
  // An AppImage runs from a mount that goes when it quits.
  app.relaunch({ args, execPath: process.env.APPIMAGE ?? process.execPath });
  // Nothing may hold Plunk open now: whatever it went on to save would be replaced.
  app.exit();
}
