import { randomUUID } from 'node:crypto';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { archiveText, MAX_ARCHIVE_BYTES, tooLarge } from '#shared/party/archive.ts';
import {
  eraseFromParty,
  eraseFromRecord,
  eraseFromSettings,
  seatsOfPerson,
  type IsTheirs,
} from '#shared/party/erase.ts';
import { findPerson } from '#shared/party/party.ts';
import { seatsOf } from '#shared/party/seating.ts';
import { t } from '#shared/text/index.ts';
import { Mutex } from 'es-toolkit';
import { whyUnwritten } from './files.ts';
import { importInto, importNotice } from './import.ts';
import type { Storage } from './index.ts';
import { inSlices } from './slices.ts';

const notWritable = (): Refusal => refuse(t('The guest list cannot be changed right now.'));

/** All that is stored, taken as a whole: exported, pooled with another laptop's, or rid of a person. */
export class Season {
  readonly #storage: Storage;
  readonly #rewritten: () => Promise<void>;
  readonly #oneAtATime = new Mutex();
  /** `rewritten` is told once the party has been changed on the disk. */
  constructor(storage: Storage, rewritten: () => Promise<void>) {
    this.#storage = storage;
    this.#rewritten = rewritten;
  }

  /** The text of an archive. */
  export(): Promise<string | Refusal> {
    return this.#alone(async () => {
      const { index, matches, guests } = this.#storage;
      const records: string[] = [];
      let length = 0;
      for await (const { id } of inSlices(await index.summaries())) {
        const record = matches.record(id);
        if (isRefusal(record)) continue;
        const json = JSON.stringify(record);
        records.push(json);
        if ((length += json.length) > MAX_ARCHIVE_BYTES) return tooLarge();
      }
      const text = archiveText(guests.party, records);
      return Buffer.byteLength(text) > MAX_ARCHIVE_BYTES ? tooLarge() : text;
    });
  }

  /** Says how it went. */
  import(name: string, bytes: Uint8Array | Refusal): Promise<string> {
    return this.#alone(async () => {
      if (isRefusal(bytes)) return importNotice(name, bytes);
      if (!this.#storage.guests.writable) return importNotice(name, notWritable());
      const imported = await importInto(this.#storage, bytes);
      if (!isRefusal(imported)) await this.#rewritten();
      return importNotice(name, imported);
    });
  }

  /** The roster goes last, so that an erasure that was cut short can be asked for again. */
  erase(id: string): Promise<Refusal | undefined> {
    return this.#alone(async () => {
      const { guests, preferences } = this.#storage;
      const person = findPerson(guests.party, id);
      if (!person) return undefined;
      if (!guests.writable) return notWritable();
      const isTheirs = seatsOfPerson(guests.party, person);

      try {
        await this.#eraseFromMatches(isTheirs);
      } catch (error) {
        return refuse(t('{name} could not be removed: {cause}.', { name: person.name, cause: whyUnwritten(error) }));
      }
      preferences.save(eraseFromSettings(preferences.settings, isTheirs));

      guests.save(eraseFromParty(guests.party, person, randomUUID()));
      await this.#rewritten();
      return undefined;
    });
  }

  async #eraseFromMatches(isTheirs: IsTheirs): Promise<void> {
    const { matches, index } = this.#storage;
    const changed: string[] = [];
    try {
      for await (const id of inSlices(matches.ids())) {
        const record = matches.record(id);
        if (isRefusal(record) || !seatsOf(record).some(isTheirs)) continue;
        changed.push(id);
        matches.put(id, eraseFromRecord(record, isTheirs));
      }
      matches.dropDrafts();
    } finally {
      index.purge(changed);
    }
  }

  async #alone<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.#oneAtATime.acquire();
    try {
      return await work();
    } finally {
      this.#oneAtATime.release();
    }
  }
}
