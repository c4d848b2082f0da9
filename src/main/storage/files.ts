import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAX_RECORD_BYTES } from '@shared/engine/record';

const RENAME_PAUSES_MS = [5, 15, 40, 100];
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** On Windows a virus scanner or the indexer may hold a new file for a moment, and the rename fails until it lets go. */
export function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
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
export function writeAtomically(file: string, text: string): void {
  const draft = `${file}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true });
    move(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Undefined for a file over the size limit, which is not read. */
export const readLimited = (file: string): Uint8Array | undefined =>
  statSync(file).size > MAX_RECORD_BYTES ? undefined : readFileSync(file);

/** Undefined for anything but JSON. The decoder drops a byte order mark. */
export function parseJson(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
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
