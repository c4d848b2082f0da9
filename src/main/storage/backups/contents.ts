import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { MAX_RECORD_BYTES } from '#shared/engine/record.ts';

/** One file of a data folder. Its path has slashes on every system. */
export interface DataFile {
  path: string;
  bytes: Uint8Array;
  savedAt: Date;
}

export const DATA_FILES = ['party.json', 'settings.json'];
export const DATA_FOLDERS = ['matches', 'ledger'];

/** A name that leads nowhere else, on any system. */
const PLAIN_NAME = /^[^\p{Cc}\\/:*?"<>|.][^\p{Cc}\\/:*?"<>|]{0,127}$/u;

/** Whether a backup may hold this path. The folder may be one that holds other things too. */
export function isDataPath(path: string): boolean {
  const [root = '', ...names] = path.split('/');
  if (names.length === 0) return DATA_FILES.includes(root);
  const isPlain = names.length <= 2 && names.every((name) => PLAIN_NAME.test(name));
  return DATA_FOLDERS.includes(root) && isPlain && path.endsWith('.json');
}

export function dataPaths(dataFolder: string): string[] {
  const inFolders = DATA_FOLDERS.map((name) => join(dataFolder, name))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(dataFolder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  return [...DATA_FILES.filter((name) => existsSync(join(dataFolder, name))), ...inFolders.filter(isDataPath)];
}

const onOtherShelf = (path: string): string =>
  path.replace(/(?<=^matches\/)(un)?finished/, (shelf) => (shelf === 'finished' ? 'unfinished' : 'finished'));

/** Play goes on meanwhile, so a match may have changed shelves or gone. Files too large to be read are left out. */
export function* readData(dataFolder: string, paths: string[]): Generator<DataFile> {
  for (const listed of paths) {
    const path = existsSync(join(dataFolder, listed)) ? listed : onOtherShelf(listed);
    const stats = statSync(join(dataFolder, path), { throwIfNoEntry: false });
    if (stats?.isFile() && stats.size <= MAX_RECORD_BYTES)
      yield { path, bytes: readFileSync(join(dataFolder, path)), savedAt: stats.mtime };
  }
}
