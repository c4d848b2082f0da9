import { existsSync, readdirSync, rmSync } from 'node:fs';
import { mkdir, rm, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseJson } from '#shared/engine/json.ts';
import { refuse, type Refusal } from '#shared/engine/rules.ts';
import { PARTY_FORMAT } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { z } from 'zod';
import { move } from '../files.ts';
import { DATA_FILES, DATA_FOLDERS } from './contents.ts';
import { NotABackup, readTarball } from './tarball.ts';

// A restore is one folder that is renamed at each stage, so that after a kill its name says what is left to do.
const UNPACKING = 'restore-unpacking';
const READY = 'restore-ready';
const PLACING = 'restore-placing';

/** These are made from the data, and would be out of date. */
const DERIVED = ['party-last-good.json', 'settings-last-good.json', 'summaries.index'];

const AT_ONCE = 32;
const WHOLE = { recursive: true, force: true, maxRetries: 5 };
const laterParty = z.object({ format: z.number().gt(PARTY_FORMAT) });

export const dropUnpacked = (dataFolder: string): Promise<void> => rm(join(dataFolder, UNPACKING), WHOLE);

async function place(file: string, bytes: Uint8Array, savedAt: Date): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes, { flush: true });
  await utimes(file, savedAt, savedAt);
}

/** Unpacks a backup beside the data, which it leaves alone. */
export async function unpackBackup(backup: string, dataFolder: string): Promise<Refusal | undefined> {
  await dropUnpacked(dataFolder);
  const writing: Promise<unknown>[] = [];
  let failure: unknown;
  try {
    for await (const { path, bytes, savedAt } of readTarball(backup)) {
      if (path === 'party.json' && laterParty.safeParse(parseJson(bytes)).success)
        return refuse(t('It needs a later version of Plunk.'));
      writing.push(
        place(join(dataFolder, UNPACKING, path), bytes, savedAt).catch((error: unknown) => (failure ??= error)),
      );
      if (writing.length >= AT_ONCE) await Promise.all(writing.splice(0));
      if (failure) break;
    }
  } finally {
    await Promise.all(writing);
  }
  if (failure) throw failure;
  if (!existsSync(join(dataFolder, UNPACKING))) throw new NotABackup();
  return undefined;
}

/** From here on the restore will happen, at the next launch. */
export const commitRestore = (dataFolder: string): void => move(join(dataFolder, UNPACKING), join(dataFolder, READY));

/** Runs before anything reads the folder. Says whether there was a restore to finish. */
export function finishRestore(dataFolder: string): boolean {
  const [ready, placing] = [join(dataFolder, READY), join(dataFolder, PLACING)];
  if (existsSync(ready)) {
    for (const name of [...DATA_FILES, ...DATA_FOLDERS, ...DERIVED]) rmSync(join(dataFolder, name), WHOLE);
    move(ready, placing);
  }
  if (!existsSync(placing)) return false;
  for (const name of readdirSync(placing)) move(join(placing, name), join(dataFolder, name));
  rmSync(placing, WHOLE);
  return true;
}
