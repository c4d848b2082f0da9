import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Unfinished } from '@shared/bridge';
import { isRefusal, refuse, type Refusal } from '@shared/engine/game';
import { FORMAT, readRecord } from '@shared/engine/record';
import { MatchHost } from '@shared/match/host';
import type { Notify } from '../notices';
import { errorCode, move, parseJson, readLimited, setAside, writeAtomically } from './files';
import { Outbox } from './outbox';

/** An id names a file, so it can hold no dot and no slash. */
const ID = /^[\w-]{1,64}$/;

const laterFormat = z.object({ format: z.number().gt(FORMAT) });

const GONE = refuse('That match is no longer there to continue.');

/** One file per match. Finished ones have a folder of their own, so that the menu never has to read them. */
export class MatchStore {
  readonly #dataFolder: string;
  readonly #notify: Notify;
  readonly #outbox: Outbox<MatchHost>;
  readonly #mentioned = new Set<string>();

  constructor(dataFolder: string, notify: Notify) {
    this.#dataFolder = dataFolder;
    this.#notify = notify;
    this.#outbox = new Outbox('The match', (id, host) => this.#write(id, host), notify);
  }

  save(host: MatchHost): void {
    this.#outbox.put(host.view.id, host);
  }

  /** Tries again whatever could not be saved. */
  flush(): void {
    this.#outbox.flush();
  }

  load(id: string): MatchHost | Refusal {
    const unsaved = this.#outbox.unsaved.get(id);
    if (unsaved) return MatchHost.resume(unsaved.record);
    if (!ID.test(id)) return GONE;
    try {
      return this.#read(id);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return GONE;
      return this.#mention(id, 'A saved match could not be opened. Its file was left as it is.');
    }
  }

  /** Most recent first. */
  unfinished(): Unfinished[] {
    const ids = new Set([...this.#outbox.unsaved.keys(), ...this.#idsOnDisk()]);
    return [...ids].flatMap((id) => this.#offer(id) ?? []).toSorted((a, b) => b.savedAt - a.savedAt);
  }

  #folder(shelf: 'unfinished' | 'finished'): string {
    return join(this.#dataFolder, 'matches', shelf);
  }

  #file(shelf: 'unfinished' | 'finished', id: string): string {
    return join(this.#folder(shelf), `${id}.json`);
  }

  /** Always writes among the unfinished, so that a kill between two steps never hides a match or doubles it. */
  #write(id: string, host: MatchHost): void {
    const [unfinished, finished] = [this.#file('unfinished', id), this.#file('finished', id)];
    if (existsSync(finished)) move(finished, unfinished);
    writeAtomically(unfinished, `${JSON.stringify(host.record)}\n`);
    if (!host.view.turn) move(unfinished, finished);
  }

  #read(id: string): MatchHost | Refusal {
    const file = this.#file('unfinished', id);
    const bytes = readLimited(file);
    const record = bytes && readRecord(bytes);
    // The file's name wins over the id inside, so that a copied file never saves over its original.
    const host = record && !isRefusal(record) && MatchHost.resume({ ...record, meta: { ...record.meta, id } });
    if (host instanceof MatchHost) return host;
    if (laterFormat.safeParse(parseJson(bytes)).success)
      return this.#mention(id, 'A saved match needs a later version of Plunk. Its file was left as it is.');
    const name = setAside(file, this.#dataFolder);
    return this.#mention(name, `A saved match was damaged and cannot be continued. Its file was kept as ${name}.`);
  }

  #offer(id: string): Unfinished | undefined {
    const host = this.load(id);
    if (isRefusal(host) || host.record.actions.length === 0) return undefined;
    const { setup, turn } = host.view;
    if (!turn) {
      // Plunk was stopped between the last write and the move.
      this.save(host);
      return undefined;
    }
    const savedAt = this.#outbox.unsaved.has(id) ? Date.now() : statSync(this.#file('unfinished', id)).mtimeMs;
    return { id, setup, savedAt };
  }

  #idsOnDisk(): string[] {
    try {
      return readdirSync(this.#folder('unfinished')).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.#mention('', 'The folder of saved matches could not be opened.');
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
