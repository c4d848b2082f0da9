import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRefusal } from '#shared/engine/rules.ts';
import type { SummaryChanges } from '#shared/host/bridge.ts';
import { nth } from '#shared/lists.ts';
import { inOrder } from '#shared/party/standings.ts';
import { summarise } from '#shared/party/summarise.ts';
import type { Summary } from '#shared/party/summary.ts';
import { tagsOf } from '#shared/party/tags.ts';
import { attempt, sortBy } from 'es-toolkit';
import { writeAtomically } from './files.ts';
import type { MatchStore } from './matches.ts';
import { inSlices } from './slices.ts';

/** Raise it whenever the same record would be summarised differently. Older indexes are then made again. */
const EDITION = 4;

/** Writing a large index takes longer than making a few entries again, so those wait until Plunk quits. */
const WRITE_AFTER_ENTRIES = 50;
const WRITE_AFTER_MS = 10_000;

interface Indexed {
  /** Of the file that it was made from. */
  stamp?: string;
  night?: string;
  /** Null for a match that cannot be read. Absent while only the night has been read. */
  summary?: Summary | null;
}

const checksum = (body: string): string => createHash('sha1').update(`${EDITION}`).update(body).digest('hex');

/**
 * A summary of each stored match. The records are the truth: an entry is believed only if its stamp is that of the
 * match's file, so the index may be stale, damaged or gone at any time.
 */
export class SummaryIndex {
  readonly #file: string;
  readonly #matches: MatchStore;
  #loaded: Map<string, Indexed> | undefined;
  /** The matches whose entries have been compared with their files, and not saved since. */
  readonly #checked = new Set<string>();
  readonly #saved = new Set<string>();
  readonly #unwritten = new Set<string>();
  /** By match, the version of the index in which it last changed. */
  readonly #versions = new Map<string, number>();
  #version = 0;
  /** Some entry has been read from a file since the last search for copies. */
  #mayHaveCopies = true;
  #filling = false;
  #write: NodeJS.Timeout | undefined;

  constructor(dataFolder: string, matches: MatchStore) {
    this.#file = join(dataFolder, 'summaries.index');
    this.#matches = matches;
    matches.onChange((id) => {
      this.#checked.delete(id);
      this.#saved.add(id);
    });
  }

  /** Oldest first, with those that do not count. */
  async summaries(night?: string): Promise<Summary[]> {
    await this.#update(night);
    const entries = [...this.#entries.values()];
    if (entries.some(({ summary }) => summary === undefined)) void this.#fill();
    return inOrder(
      entries.flatMap((entry) =>
        entry.summary && (night === undefined || entry.night === night) ? entry.summary : [],
      ),
    );
  }

  /** Version 0 is that of somebody who knows none. */
  async changesSince(version: number): Promise<SummaryChanges> {
    // Listing a season's folder takes a frame or two, so news of a single save does not wait for that.
    const [saved, another] = this.#saved;
    if (version > 0 && saved !== undefined && another === undefined && this.#entries.has(saved))
      this.#refresh(saved, undefined);
    else await this.#update(undefined);
    const ids =
      version === 0 ? [...this.#entries.keys()] : [...this.#versions].flatMap(([id, at]) => (at > version ? id : []));
    return { version: ++this.#version, changed: ids.map((id) => [id, this.#entries.get(id)?.summary ?? null]) };
  }

  async #update(night: string | undefined): Promise<void> {
    const ids = this.#matches.ids();
    for (const id of this.#entries.keys()) if (!ids.has(id)) this.#drop(id);
    const due = (id: string): boolean => !this.#checked.has(id) || this.#wanted(this.#entries.get(id), night);
    for await (const id of inSlices([...ids].filter(due))) this.#refresh(id, night);
    // These were saved while the loop above was waiting.
    for (const id of this.#saved) this.#refresh(id, night);
    if (this.#mayHaveCopies) this.#foldCopies();
  }

  /** A match counts once. In a folder that cannot be written its copies stay, and only the first is listed. */
  #foldCopies(): void {
    const summaries = this.#entries.values().flatMap(({ summary }) => (summary ? [summary] : []));
    for (const copies of Map.groupBy(summaries, ({ key }) => key)
      .values()
      .filter(({ length }) => length > 1)) {
      const ids = sortBy(
        copies.map(({ id }) => ({ id, length: id.length })),
        ['length', 'id'],
      ).map(({ id }) => id);
      attempt(() => this.#matches.fold(ids));
      this.#refresh(nth(ids, 0), undefined);
      for (const id of ids.slice(1)) this.#set(id, { summary: null });
    }
    this.#mayHaveCopies = false;
  }

  /** Takes the summary of a match that has just been stored, which saves replaying it. */
  note(summary: Summary): void {
    this.#set(summary.id, { stamp: this.#matches.stamp(summary.id), night: summary.night, summary });
  }

  /** Leaves nothing on the disk of what these matches used to say. */
  purge(ids: string[]): void {
    for (const id of ids) this.#drop(id);
    for (const id of this.#entries.keys()) this.#changed(id);
    for (const file of [this.#file, `${this.#file}.tmp`]) rmSync(file, { force: true });
  }

  flush(): void {
    if (this.#unwritten.size === 0) return;
    this.#unwritten.clear();
    clearTimeout(this.#write);
    this.#write = undefined;
    const ids = this.#matches.ids();
    const body = JSON.stringify(
      [...this.#entries].filter(([id, { stamp }]) => stamp && ids.has(id) && !this.#saved.has(id)),
    );
    try {
      writeAtomically(this.#file, `${checksum(body)}\n${body}`);
    } catch {
      // It only saves time, and a full disk is reported by the saves that matter.
    }
  }

  get #entries(): Map<string, Indexed> {
    return (this.#loaded ??= new Map(this.#read()));
  }

  #read(): [string, Indexed][] {
    try {
      const [sum, body = ''] = readFileSync(this.#file, 'utf8').split('\n');
      return sum === checksum(body) ? (JSON.parse(body) as [string, Indexed][]) : [];
    } catch {
      return [];
    }
  }

  /** One night does not wait for the others to be replayed. */
  #wanted(entry: Indexed | undefined, night: string | undefined): boolean {
    return entry?.summary === undefined && (night === undefined || entry?.night === night);
  }

  #refresh(id: string, night: string | undefined): void {
    const stamp = this.#matches.stamp(id);
    const known = this.#entries.get(id);
    this.#checked.add(id);
    if (stamp && known?.stamp === stamp && !this.#saved.has(id) && !this.#wanted(known, night)) return;

    const record = this.#matches.record(id);
    // With no stamp it is tried again at the next launch: the file may only be locked.
    if (isRefusal(record)) return this.#set(id, { summary: null });
    const entry: Indexed = { stamp, night: tagsOf(record.meta).night };
    if (this.#wanted(entry, night)) {
      const summary = record.actions.length > 0 || record.meta?.revision ? summarise(record) : null;
      this.#mayHaveCopies ||= !known?.summary;
      entry.summary = isRefusal(summary) ? null : summary;
    }
    this.#set(id, entry);
  }

  /** Gets the other nights ready before anyone asks for them. */
  async #fill(): Promise<void> {
    if (this.#filling) return;
    this.#filling = true;
    await this.summaries();
    this.#filling = false;
  }

  #set(id: string, entry: Indexed): void {
    this.#entries.set(id, entry);
    this.#checked.add(id);
    this.#saved.delete(id);
    this.#changed(id);
  }

  #drop(id: string): void {
    this.#entries.delete(id);
    this.#checked.delete(id);
    this.#changed(id);
  }

  #changed(id: string): void {
    this.#versions.set(id, ++this.#version);
    if (this.#unwritten.add(id).size < WRITE_AFTER_ENTRIES) return;
    this.#write ??= setTimeout(() => this.flush(), WRITE_AFTER_MS).unref();
  }
}
