import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '#shared/engine/json.ts';
import { FORMAT, type MatchRecord } from '#shared/engine/record.ts';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { gameOf, readRecord } from '#shared/games/index.ts';
import type { Unfinished } from '#shared/host/bridge.ts';
import { MatchHost } from '#shared/match/host.ts';
import { t } from '#shared/text/index.ts';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import type { Notify } from '../notices.ts';
import { errorCode, move, readLimited, setAside, writeAtomically } from './files.ts';
import { Outbox } from './outbox.ts';

/** An id names a file, so it can hold no dot and no slash. */
export const ID = /^[\w-]{1,64}$/;

const laterFormat = z.object({ format: z.number().gt(FORMAT) });

const SHELVES = ['unfinished', 'finished'] as const;
type Shelf = (typeof SHELVES)[number];

type Listener = (id: string) => void;

const gone = (): Refusal => refuse(t('That match is no longer there.'));

/** One file per match. Finished ones have a folder of their own, so that the menu never has to read them. */
export class MatchStore {
  readonly #dataFolder: string;
  readonly #notify: Notify;
  readonly #outbox: Outbox<MatchHost>;
  readonly #mentioned = new Set<string>();
  readonly #changes = new Set<Listener>();
  readonly #rewrites = new Set<Listener>();

  constructor(dataFolder: string, notify: Notify) {
    this.#dataFolder = dataFolder;
    this.#notify = notify;
    this.#outbox = new Outbox('match', (id, host) => this.#write(id, host.record, !host.view.turn), notify);
  }

  save(host: MatchHost): void {
    const { id } = host.view;
    this.#outbox.put(id, host);
    this.#changed(id);
  }

  /** For a match in which nothing happened. If its file will not go, it is never offered anyway. */
  discard(id: string): void {
    this.#outbox.cancel(id);
    attempt(() => rmSync(this.#file('unfinished', id), { force: true }));
  }

  /** Stores a record that is not being played. Unlike `save`, it throws if it cannot. */
  put(id: string, record: MatchRecord, over = existsSync(this.#file('finished', id))): void {
    this.#write(id, record, over);
    this.#outbox.cancel(id);
    this.#changed(id);
    for (const listener of this.#rewrites) listener(id);
  }

  /** Deletes what a kill left half written. */
  dropDrafts(): void {
    const folder = this.#folder('unfinished');
    const names = existsSync(folder) ? readdirSync(folder) : [];
    for (const name of names) if (name.endsWith('.json.tmp')) rmSync(join(folder, name), { force: true });
  }

  onChange(listener: Listener): void {
    this.#changes.add(listener);
  }

  /** Tells of each `put`, which leaves a match that is open out of date. */
  onRewrite(listener: Listener): void {
    this.#rewrites.add(listener);
  }

  /** Tries again whatever could not be saved. */
  flush(): void {
    this.#outbox.flush();
  }

  load(id: string): MatchHost | Refusal {
    const record = this.record(id);
    if (isRefusal(record)) return record;
    const host = MatchHost.resume(gameOf(record), record);
    return isRefusal(host) ? this.#guarded(id, () => this.#damaged(id)) : host;
  }

  /** From either shelf, and not yet seen by the referee. */
  record(id: string): MatchRecord | Refusal {
    const unsaved = this.#outbox.unsaved.get(id);
    if (unsaved) return unsaved.record;
    return ID.test(id) ? this.#guarded(id, () => this.#read(id)) : gone();
  }

  /** Of every match, finished or not. */
  ids(): Set<string> {
    return new Set([...this.#outbox.unsaved.keys(), ...SHELVES.flatMap((shelf) => this.#idsOn(shelf))]);
  }

  /** Changes whenever a match's file does. Undefined unless the file holds the latest save. */
  stamp(id: string): string | undefined {
    if (this.#outbox.unsaved.has(id)) return undefined;
    try {
      const { size, mtimeMs } = statSync(this.#find(id));
      return `${size}@${mtimeMs}`;
    } catch {
      return undefined;
    }
  }

  /** Most recent first. */
  unfinished(): Unfinished[] {
    const ids = new Set([...this.#outbox.unsaved.keys(), ...this.#idsOn('unfinished')]);
    return [...ids].flatMap((id) => this.#offer(id) ?? []).toSorted((a, b) => b.savedAt - a.savedAt);
  }

  #folder(shelf: Shelf): string {
    return join(this.#dataFolder, 'matches', shelf);
  }

  #file(shelf: Shelf, id: string): string {
    return join(this.#folder(shelf), `${id}.json`);
  }

  #find(id: string): string {
    const unfinished = this.#file('unfinished', id);
    return existsSync(unfinished) ? unfinished : this.#file('finished', id);
  }

  #changed(id: string): void {
    for (const listener of this.#changes) listener(id);
  }

  /** Always writes among the unfinished, so that a kill between two steps never hides a match or doubles it. */
  #write(id: string, record: MatchRecord, over: boolean): void {
    const [unfinished, finished] = [this.#file('unfinished', id), this.#file('finished', id)];
    if (existsSync(finished)) move(finished, unfinished);
    writeAtomically(unfinished, `${JSON.stringify(record)}\n`);
    if (over) move(unfinished, finished);
  }

  #guarded<Value>(id: string, work: () => Value): Value | Refusal {
    try {
      return work();
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return gone();
      return this.#mention(id, t('A saved match could not be opened. Its file was left as it is.'));
    }
  }

  #read(id: string): MatchRecord | Refusal {
    const bytes = readLimited(this.#find(id));
    const record = bytes && readRecord(bytes);
    if (record && !isRefusal(record)) {
      const seed = typeof record.meta?.seed === 'string' ? record.meta.seed : id;
      // The file's name wins over the id inside, so that a copied file never saves over its original.
      return { ...record, meta: { ...record.meta, id, seed } };
    }
    if (!laterFormat.safeParse(parseJson(bytes)).success) return this.#damaged(id);
    return this.#mention(id, t('A saved match needs a later version of Plunk. Its file was left as it is.'));
  }

  #damaged(id: string): Refusal {
    const file = setAside(this.#find(id), this.#dataFolder);
    return this.#mention(
      file,
      t('A saved match was damaged and cannot be continued. Its file was kept as {file}.', { file }),
    );
  }

  #offer(id: string): Unfinished | undefined {
    const host = this.load(id);
    if (isRefusal(host) || host.entries.length === 0) return undefined;
    const { setup, turn } = host.view;
    if (!turn) {
      // Plunk was stopped between the last write and the move.
      this.save(host);
      return undefined;
    }
    const savedAt = this.#outbox.unsaved.has(id) ? Date.now() : statSync(this.#file('unfinished', id)).mtimeMs;
    return { id, setup, savedAt };
  }

  #idsOn(shelf: Shelf): string[] {
    try {
      return readdirSync(this.#folder(shelf))
        .flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? [])
        .filter((id) => ID.test(id));
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.#mention('', t('The folder of saved matches could not be opened.'));
      return [];
    }
  }

  /** The menu lists the matches each time it opens, but one notice about a file is enough. */
  #mention(file: string, notice: string): Refusal {
    if (!this.#mentioned.has(file)) this.#notify(notice);
    this.#mentioned.add(file);
    return refuse(notice);
  }
}
