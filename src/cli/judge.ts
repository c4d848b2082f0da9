import { parseArgs } from 'node:util';
import type { Fault, Verdict } from '#shared/engine/referee.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { judge } from '#shared/games/index.ts';
import { asRecord } from '#shared/party/archive.ts';
import { printLine, UsageError } from './output.ts';
import { unpackFile } from './read.ts';

async function* verdictsOn(file: string): AsyncGenerator<Verdict | Fault> {
  const unpacked = await unpackFile(file);
  if (isRefusal(unpacked)) return yield { ...unpacked, action: null };
  for (const json of unpacked.records) {
    const record = asRecord(json);
    yield isRefusal(record) ? { ...record, action: null } : judge(record);
  }
}

export async function run(args: string[]): Promise<void> {
  const { positionals: files } = parseArgs({ args, allowPositionals: true });
  if (files.length === 0) throw new UsageError('Name at least one file to judge.');
  for (const file of files) {
    for await (const verdict of verdictsOn(file)) {
      if (isRefusal(verdict)) process.exitCode = 1;
      const line = isRefusal(verdict) ? { error: { action: verdict.action, message: verdict.refused } } : verdict;
      if (!(await printLine(line))) return;
    }
  }
}
