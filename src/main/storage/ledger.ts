import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '#shared/engine/json.ts';
import { ledgerEntrySchema, LedgerStore, type LedgerEntry } from '#shared/party/ledger.ts';
import { t } from '#shared/text/index.ts';
import type { Notify } from '../notices.ts';
import { readLimited, writeAtomically } from './files.ts';
import { Outbox } from './outbox.ts';

const FORMAT = 1;
/** A file's time may be coarse, or in another zone. */
const LEEWAY_MS = 24 * 60 * 60 * 1000;

const fileSchema = z.object({ format: z.number(), entries: z.array(z.unknown()).catch([]) });

/** The ledger on the disk, with a file for each match. A file is read only once it is needed. */
export class LedgerFiles extends LedgerStore {
  readonly #folder: string;
  readonly #notify: Notify;
  readonly #outbox: Outbox<readonly LedgerEntry[]>;
  readonly #read = new Set<string>();
  /** Files of a later version, and those that could not be opened. They are not written over. */
  readonly #foreign = new Set<string>();
  #readSince = Infinity;
  #warned = false;

  constructor(dataFolder: string, notify: Notify) {
    super();
    this.#folder = join(dataFolder, 'ledger');
    this.#notify = notify;
    const write = (match: string, entries: readonly LedgerEntry[]): void =>
      writeAtomically(this.#fileOf(match), `${JSON.stringify({ format: FORMAT, entries })}\n`);
    // Whatever stops this write stops the match's own, which has a notice.
    this.#outbox = new Outbox('match', write, () => {});
  }

  override of(match: string): readonly LedgerEntry[] | undefined {
    this.#load(match);
    return super.of(match);
  }

  override since(time: number): [string, LedgerEntry[]][] {
    this.#loadSince(time);
    return super.since(time);
  }

  override save(match: string, entries: readonly LedgerEntry[]): void {
    this.#load(match);
    super.save(match, entries);
    if (!this.#foreign.has(match)) this.#outbox.put(match, entries);
  }

  override erase(people: readonly string[]): void {
    this.#loadSince(-Infinity);
    super.erase(people);
    for (const name of this.#names()) if (name.endsWith('.tmp')) rmSync(join(this.#folder, name), { force: true });
  }

  override flush(): void {
    this.#outbox.flush();
  }

  #fileOf(match: string): string {
    return join(this.#folder, `${match}.json`);
  }

  #names(): string[] {
    try {
      return readdirSync(this.#folder);
    } catch {
      return [];
    }
  }

  #loadSince(time: number): void {
    if (time >= this.#readSince) return;
    this.#readSince = time;
    for (const name of this.#names().filter((each) => each.endsWith('.json'))) {
      const changedAt = statSync(join(this.#folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changedAt >= time - LEEWAY_MS) this.#load(name.slice(0, -'.json'.length));
    }
  }

  #load(match: string): void {
    if (this.#read.has(match)) return;
    this.#read.add(match);
    if (!existsSync(this.#fileOf(match))) return;
    const file = this.#open(match);
    const entries = file?.entries.flatMap((entry) => ledgerEntrySchema.safeParse(entry).data ?? []) ?? [];
    super.save(match, entries);
    if (entries.length === file?.entries.length) return;
    if (!this.#warned) this.#notify(t('Some penalties could not be read, so a count may be too low.'));
    this.#warned = true;
    // What cannot be read could not be erased either, so it is not kept.
    this.save(match, entries);
  }

  #open(match: string): z.infer<typeof fileSchema> | undefined {
    try {
      const file = fileSchema.safeParse(parseJson(readLimited(this.#fileOf(match)))).data;
      if (!file || file.format <= FORMAT) return file;
    } catch {
      // It may only be locked.
    }
    this.#foreign.add(match);
    return undefined;
  }
}
