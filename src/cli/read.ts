import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { MAX_ARCHIVE_BYTES, tooLarge, unpack } from '#shared/party/archive.ts';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** npm runs a script in the project's root, but its user names files from where they stand. */
const userFolder =
  (['judge', 'standings'].includes(process.env.npm_lifecycle_event ?? '') && process.env.INIT_CWD) || process.cwd();

async function readBytes(file: string): Promise<Uint8Array | Refusal> {
  const path = resolve(userFolder, file);
  try {
    if ((await stat(path)).size > MAX_ARCHIVE_BYTES) return tooLarge();
    // A pipe has no size, so reading stops one byte past the limit.
    return await buffer(createReadStream(path, { end: MAX_ARCHIVE_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refuse(`Cannot read "${file}": ${UNREADABLE[code] ?? message}.`);
  }
}

/** What a file that is named on the command line holds. */
export async function unpackFile(file: string): Promise<ReturnType<typeof unpack>> {
  const bytes = await readBytes(file);
  return isRefusal(bytes) ? bytes : unpack(bytes);
}
