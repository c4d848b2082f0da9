import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { MB } from '#shared/engine/limits.ts';
import { MAX_RECORD_BYTES } from '#shared/engine/record.ts';
import { noop } from 'es-toolkit';
import { extract, pack } from 'tar-stream';
import { move } from '../files.ts';
import { isDataPath, type DataFile } from './contents.ts';

const MOST_FILES = 250_000;
const MOST_BYTES = 4096 * MB;

/** The file is damaged, or holds what no backup does. */
export class NotABackup extends Error {}

/** Returns a function that takes each file's size, and says whether all so far are within the limits. */
function allowance(): (size: number) => boolean {
  let [files, bytes] = [0, 0];
  return (size) => size <= MAX_RECORD_BYTES && ++files <= MOST_FILES && (bytes += size) <= MOST_BYTES;
}

/** Writes a .tar.gz, whole or not at all. It is compressed and written off the main thread. */
export async function writeTarball(file: string, files: AsyncIterable<DataFile>): Promise<void> {
  const draft = join(dirname(file), `plunk-${randomUUID()}.tmp`);
  const tar = pack();
  const written = pipeline(tar, createGzip(), createWriteStream(draft, { flush: true }));
  async function fill(): Promise<void> {
    const allows = allowance();
    for await (const { path, bytes, savedAt } of files) {
      if (!allows(bytes.length)) throw Object.assign(new Error('The backup is too large'), { code: 'EFBIG' });
      await new Promise<void>((resolve, reject) => {
        tar
          .entry({ name: path, mtime: savedAt }, bytes, (error) => (error ? reject(error) : resolve()))
          .on('error', noop);
      });
    }
    tar.finalize();
  }
  try {
    await Promise.all([written, fill()]);
    move(draft, file);
  } catch (error) {
    tar.destroy(error as Error);
    // A write that failed also stops the filling, and knows the cause.
    await written;
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Trusts nothing in the file: only plain files with a data folder's paths come out, each within the limits. */
export async function* readTarball(file: string): AsyncGenerator<DataFile> {
  const tar = extract();
  const read = pipeline(createReadStream(file), createGunzip(), tar as unknown as NodeJS.WritableStream);
  read.catch(noop);
  const allows = allowance();
  try {
    for await (const entry of tar) {
      const { name, type, size, mtime } = entry.header;
      if (type !== 'file' || !isDataPath(name) || !allows(size)) throw new NotABackup();
      yield { path: name, bytes: await buffer(entry as AsyncIterable<Uint8Array>), savedAt: mtime };
    }
    await read;
  } catch (error) {
    throw error instanceof Error && 'syscall' in error ? error : new NotABackup();
  } finally {
    tar.destroy();
  }
}
