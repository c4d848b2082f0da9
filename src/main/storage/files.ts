import { writeFile } from 'node:fs/promises';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAX_RECORD_BYTES } from '#shared/engine/record.ts';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { MAX_ARCHIVE_BYTES, tooLarge } from '#shared/party/archive.ts';
import { t } from '#shared/text/index.ts';

const RENAME_PAUSES_MS = [5, 15, 40, 100];
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Windows refuses to make the root of a drive, even though it is there. */
function makeFolderFor(file: string): void {
  if (!existsSync(dirname(file))) mkdirSync(dirname(file), { recursive: true });
}

/** The text of a file. Throws, as a failed write does, if it was refused for passing a limit. */
export function withinLimits(text: string | Refusal): string {
  if (isRefusal(text)) throw Object.assign(new Error(text.refused), { code: 'EFBIG' });
  return text;
}

/** Ends a sentence about a write that failed. */
export function whyUnwritten(error: unknown): string {
  const code = errorCode(error);
  if (code === 'ENOSPC' || code === 'EDQUOT') return t('the disk is full');
  if (code === 'EFBIG') return t('the file would be too large');
  if (code === 'EROFS') return t('the disk is read-only');
  return code === 'EACCES' || code === 'EPERM'
    ? t('Plunk may not write to its folder')
    : t('the file cannot be written');
}

/** On Windows a virus scanner or the indexer may hold a new file for a moment, and the rename fails until it lets go. */
export function move(from: string, to: string): void {
  makeFolderFor(to);
  for (const pause of RENAME_PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!BUSY.includes(errorCode(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

/**
 * Leaves either the old file or the whole new one. `writeFileSync` carries on after a short write and so meets the
 * error of a full disk, where write-file-atomic would put the truncated file in place.
 */
export function writeAtomically(file: string, content: string | Uint8Array, draft = `${file}.tmp`): void {
  makeFolderFor(file);
  try {
    writeFileSync(draft, content, { flush: true });
    move(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The same, off this thread. */
export async function writeAtomicallyAside(file: string, content: string): Promise<void> {
  const draft = `${file}.tmp`;
  makeFolderFor(file);
  try {
    await writeFile(draft, content, { flush: true });
    move(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Undefined for a file over the size limit, which is not read. */
export const readLimited = (file: string, limit = MAX_RECORD_BYTES): Uint8Array | undefined =>
  statSync(file).size > limit ? undefined : readFileSync(file);

/** A file that somebody named. */
export function readImport(file: string): Uint8Array | Refusal {
  try {
    if (!statSync(file).isFile()) return refuse(t('It is not a file.'));
    return readLimited(file, MAX_ARCHIVE_BYTES) ?? tooLarge();
  } catch (error) {
    return refuse(errorCode(error) === 'ENOENT' ? t('There is no such file.') : t('The file cannot be opened.'));
  }
}

/** Moves a file into `damaged`, under a name that is not taken, and returns that name. */
export function setAside(file: string, dataFolder: string): string {
  for (let copy = 1; ; copy++) {
    const name = join('damaged', `${basename(file, '.json')}.${copy}.json`);
    if (existsSync(join(dataFolder, name))) continue;
    move(file, join(dataFolder, name));
    return name;
  }
}
