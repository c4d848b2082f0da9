import { existsSync, globSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '#shared/engine/json.ts';
import { recordText } from '#shared/engine/record-text.ts';
import { FORMAT, type MatchRecord } from '#shared/engine/record.ts';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { gameOf, readRecord } from '#shared/games/index.ts';
import type { Unfinished } from '#shared/host/bridge.ts';
import { MatchHost } from '#shared/match/host.ts';
import { vet } from '#shared/party/archive.ts';
import { combined } from '#shared/party/revisions.ts';
import { withMeta } from '#shared/party/roster.ts';
import { MATCH_ID, tagsOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import type { Notify } from '../notices.ts';
import {
  errorCode,
  move,
  readLimited,
  setAside,
  withinLimits,
  writeAtomically,
  writeAtomicallyAside,
} from './files.ts';
import { Outbox } from './outbox.ts';

const laterFormat = z.object({ format: z.number().gt(FORMAT) });

const SHELVES = ['unfinished', 'finished'] as const;
type Shelf = (typeof SHELVES)[number];

type Listener = (id: string) => void;

const textOf = (record: MatchRecord): string => withinLimits(recordText(record));

const gone = (): Refusal => refuse(t('That match is no longer there.'));

/** The file's name wins over the id inside, so that a copy never saves over its original. It is still the same match. */
function underName(record: MatchRecord, id: string): MatchRecord {
  const { id: inner = id } = tagsOf(record.meta);
  const { seed, origin = inner } = record.meta ?? {};
  return withMeta(record, {
    id,
    seed: typeof seed === 'string' ? seed : inner,
    origin: origin === id ? undefined : origin,
  });
}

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
    this.#outbox = new Outbox('match', (id, host) => this.#write(id, host.record, host.isOver), notify);
  }

  save(host: MatchHost): void {
    const { id } = host;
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
    this.#rewritten(id);
  }

  /** Stores a match that is new here. Many can be on their way to the disk at once, which is what makes an import quick. */
  async add(id: string, record: MatchRecord, over: boolean): Promise<void> {
    await writeAtomicallyAside(this.#file(over ? 'finished' : 'unfinished', id), textOf(record));
    this.#changed(id);
  }

  /** Makes one file, the first, of several that hold the same match, as a sync tool or an earlier import may have left them. */
  fold([kept = '', ...copies]: string[]): void {
    const records = [kept, ...copies]
      .map((id) => this.record(id))
      .filter((record): record is MatchRecord => !isRefusal(record));
    const whole = records.length > copies.length && vet(combined(records));
    if (!whole || isRefusal(whole)) return;
    this.put(kept, whole.record, whole.summary.over);
    for (const id of copies) {
      this.#outbox.cancel(id);
      for (const shelf of SHELVES) rmSync(this.#file(shelf, id), { force: true });
      this.#rewritten(id);
    }
  }

  /** Deletes what a kill left half written. */
  dropDrafts(): void {
    for (const draft of globSync('*/*.json.tmp', { cwd: join(this.#dataFolder, 'matches') }))
      rmSync(join(this.#dataFolder, 'matches', draft), { force: true });
  }

  onChange(listener: Listener): void {
    this.#changes.add(listener);
  }

  /** Tells of each `put`, which leaves a match that is open out of date. */
  onRewrite(listener: Listener): void {
    this.#rewrites.add(listener);
  }

  /** The matches in which something has been played that the disk lacks. */
  unsaved(): MatchRecord[] {
    return Array.from(this.#outbox.unsaved.values(), ({ record }) => record).filter(
      ({ actions, meta }) => actions.length > 0 || meta?.revision,
    );
  }

  /** Tries again whatever could not be saved. */
  flush(): void {
    this.#outbox.flush();
  }

  load(id: string): MatchHost | Refusal {
    const record = this.record(id);
    if (isRefusal(record)) return record;
    const host = MatchHost.resume(gameOf(record), record);
    return isRefusal(host) ? this.#guarded(id, () => this.#damaged(this.#find(id))) : host;
  }

  /** From either shelf, and not yet seen by the referee. */
  record(id: string): MatchRecord | Refusal {
    const unsaved = this.#outbox.unsaved.get(id);
    if (unsaved) return unsaved.record;
    return MATCH_ID.test(id) ? this.#guarded(id, () => this.#read(id)) : gone();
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

  #rewritten(id: string): void {
    this.#changed(id);
    for (const listener of this.#rewrites) listener(id);
  }

  /** Always writes among the unfinished, so that a kill between two steps never hides a match or doubles it. */
  #write(id: string, record: MatchRecord, over: boolean): void {
    const [unfinished, finished] = [this.#file('unfinished', id), this.#file('finished', id)];
    if (existsSync(finished)) move(finished, unfinished);
    writeAtomically(unfinished, textOf(record));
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

  /** A sync tool can leave a match on both shelves. */
  #read(id: string): MatchRecord | Refusal {
    const [file, finished] = [this.#find(id), this.#file('finished', id)];
    const record = this.#readFile(id, file);
    const twin =
      isRefusal(record) || file === finished || !existsSync(finished) ? undefined : this.#readFile(id, finished);
    return isRefusal(record) || !twin || isRefusal(twin) ? record : combined([record, twin]);
  }

  #readFile(id: string, file: string): MatchRecord | Refusal {
    const bytes = readLimited(file);
    const record = bytes && readRecord(bytes);
    if (record && !isRefusal(record)) return underName(record, id);
    if (!laterFormat.safeParse(parseJson(bytes)).success) return this.#damaged(file);
    return this.#mention(id, t('A saved match needs a later version of Plunk. Its file was left as it is.'));
  }

  #damaged(path: string): Refusal {
    const file = setAside(path, this.#dataFolder);
    return this.#mention(
      file,
      t('A saved match was damaged and cannot be continued. Its file was kept as {file}.', { file }),
    );
  }

  #offer(id: string): Unfinished | undefined {
    const host = this.load(id);
    if (isRefusal(host) || host.entries.length === 0 || tagsOf(host.view.setup.meta).status) return undefined;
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
        .filter((id) => MATCH_ID.test(id));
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
