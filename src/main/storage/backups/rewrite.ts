import { parseJson } from '#shared/engine/json.ts';
import { recordText } from '#shared/engine/record-text.ts';
import type { MatchRecord } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { readRecord } from '#shared/games/index.ts';
import { partyText } from '#shared/party/party-text.ts';
import { partySchema, type Party } from '#shared/party/party.ts';
import { settingsSchema, type Settings } from '#shared/party/settings.ts';
import { z } from 'zod';
import { withinLimits } from '../files.ts';
import type { DataFile } from './contents.ts';

/** What is to become of each kind of file in a backup. */
export interface Rewrites {
  record(record: MatchRecord): MatchRecord;
  party(party: Party): Party;
  settings(settings: Settings): Settings;
  /** The entries of one ledger file. */
  ledger(entries: Record<string, unknown>[]): unknown[];
}

const ledgerSchema = z.looseObject({ entries: z.array(z.looseObject({})) });

function newText({ path, bytes }: DataFile, rewrites: Rewrites): string | undefined {
  if (path.startsWith('matches/')) {
    const record = readRecord(bytes);
    if (isRefusal(record)) return undefined;
    const changed = rewrites.record(record);
    return changed === record ? undefined : withinLimits(recordText(changed));
  }
  const json = parseJson(bytes);
  if (path === 'party.json') {
    const party = partySchema.safeParse(json).data;
    return party && withinLimits(partyText(rewrites.party(party)));
  }
  if (path === 'settings.json') {
    const settings = settingsSchema.safeParse(json).data;
    return settings && JSON.stringify(rewrites.settings(settings), undefined, 2);
  }
  const ledger = ledgerSchema.safeParse(json).data;
  return ledger && `${JSON.stringify({ ...ledger, entries: rewrites.ledger(ledger.entries) })}\n`;
}

/** A file that Plunk cannot read stays as it is, as it does in the data folder. */
export async function* rewritten(files: AsyncIterable<DataFile>, rewrites: Rewrites): AsyncGenerator<DataFile> {
  for await (const file of files) {
    const text = newText(file, rewrites);
    yield text === undefined ? file : { ...file, bytes: Buffer.from(text) };
  }
}
