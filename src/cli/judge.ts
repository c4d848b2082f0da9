import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { MAX_RECORD_BYTES } from '#shared/engine/record.ts';
import type { Fault, Verdict } from '#shared/engine/referee.ts';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { judge, readRecord } from '#shared/games/index.ts';
import { printLine, UsageError } from './output.ts';

const TOO_BIG = refuse(`The file is over ${MAX_RECORD_BYTES / 2 ** 20} MB, which is too big for a match record.`);

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** npm runs a script in the project's root, but its user names files from where they stand. */
const userFolder = (process.env.npm_lifecycle_event === 'judge' && process.env.INIT_CWD) || process.cwd();

async function readBytes(file: string): Promise<Uint8Array | Refusal> {
  const path = resolve(userFolder, file);
  try {
    if ((await stat(path)).size > MAX_RECORD_BYTES) return TOO_BIG;
    // A pipe has no size, so reading stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: MAX_RECORD_BYTES }));
    return bytes.length > MAX_RECORD_BYTES ? TOO_BIG : bytes;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refuse(`Cannot read "${file}": ${UNREADABLE[code] ?? message}.`);
  }
}

async function judgeFile(file: string): Promise<Verdict | Fault> {
  const bytes = await readBytes(file);
  const record = isRefusal(bytes) ? bytes : readRecord(bytes);
  return isRefusal(record) ? { ...record, action: null } : judge(record);
}

export async function run(args: string[]): Promise<void> {
  const { positionals: files } = parseArgs({ args, allowPositionals: true });
  if (files.length === 0) throw new UsageError('Name at least one file to judge.');
  for (const file of files) {
    const verdict = await judgeFile(file);
    if (isRefusal(verdict)) process.exitCode = 1;
    const line = isRefusal(verdict) ? { error: { action: verdict.action, message: verdict.refused } } : verdict;
    if (!(await printLine(line))) return;
  }
}
