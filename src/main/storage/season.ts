import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { archivePastLimits, archiveText, MAX_ARCHIVE_BYTES, tooLarge } from '#shared/party/archive.ts';
import { eraseFromRecord, eraseFromSettings, idsToRemove, seatsOfRemoved, withRemoved } from '#shared/party/erase.ts';
import { findPerson } from '#shared/party/party.ts';
import { exportedParty, pooledParty } from '#shared/party/pool.ts';
import { namedIn } from '#shared/party/seating.ts';
import type { Part } from '#shared/party/summary.ts';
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
      const summaries = await index.summaries();
      let length = 0;
      for await (const { id } of inSlices(summaries)) {
        const record = matches.record(id);
        if (isRefusal(record)) continue;
        const json = JSON.stringify(record);
        records.push(json);
        if ((length += json.length) > MAX_ARCHIVE_BYTES) return tooLarge();
      }
      const text = archiveText(exportedParty(guests.party, summaries), records);
      return archivePastLimits(guests.party, text) ?? text;
    });
  }

  /** The text of an archive with the party, and only those matches that could not be saved. */
  async exportUnsaved(): Promise<string | Refusal> {
    const { index, matches, guests } = this.#storage;
    const party = exportedParty(guests.party, await index.summaries());
    const text = archiveText(
      party,
      matches.unsaved().map((record) => JSON.stringify(record)),
    );
    return archivePastLimits(party, text) ?? text;
  }

  /** Waits its turn, so that it never holds half an import, or somebody who is being removed. */
  backUpDaily(): Promise<void> {
    return this.#alone(() => this.#storage.backups.daily());
  }

  /** Says how it went. */
  import(name: string, bytes: Uint8Array | Refusal): Promise<string> {
    return this.#alone(async () => {
      if (isRefusal(bytes)) return importNotice(name, bytes);
      if (!this.#storage.guests.writable) return importNotice(name, notWritable());
      const imported = await importInto(this.#storage, bytes, (ids) => this.#forget(ids));
      if (!isRefusal(imported)) await this.#rewritten();
      return importNotice(name, imported);
    });
  }

  /** The roster goes last, so that an erasure that was cut short can be asked for again. */
  erase(id: string): Promise<Refusal | undefined> {
    return this.#alone(async () => {
      const { guests } = this.#storage;
      const person = findPerson(guests.party, id);
      if (!person) return undefined;
      if (!guests.writable) return notWritable();
      const ids = idsToRemove(guests.party, person);
      const refusal = await this.#forget(ids);
      if (refusal)
        return refuse(t('{name} could not be removed: {cause}.', { name: person.name, cause: refusal.refused }));
      guests.save(withRemoved(guests.party, ids));
      await this.#rewritten();
      return undefined;
    });
  }

  /** Puts on the roster anybody whom a stored match names, as an import of that match would. */
  tidy(): Promise<void> {
    return this.#alone(async () => {
      const { guests, index } = this.#storage;
      const summaries = await index.summaries();
      const isKnown = ({ person }: Part): boolean =>
        person === undefined || guests.party.removed.includes(person) || !!findPerson(guests.party, person);
      const strangers = summaries.filter(({ parts }) => !parts.every(isKnown));
      if (strangers.length === 0) return;
      guests.save(pooledParty(guests.party, undefined, strangers));
      await this.#rewritten();
    });
  }

  /** Takes these people out of all that is stored, apart from the roster. */
  async #forget(ids: string[]): Promise<Refusal | undefined> {
    const { matches, index, preferences } = this.#storage;
    const isRemoved = seatsOfRemoved(ids);
    const changed: string[] = [];
    try {
      await this.#storage.backups.rewrite({
        record: (record) => eraseFromRecord(record, isRemoved),
        party: (party) => withRemoved(party, ids),
        settings: (settings) => eraseFromSettings(settings, isRemoved),
        ledger: (entries) => entries.filter(({ person }) => !ids.some((id) => id === person)),
      });
      for await (const id of inSlices(matches.ids())) {
        const record = matches.record(id);
        if (isRefusal(record) || !namedIn(record).some(isRemoved)) continue;
        changed.push(id);
        matches.put(id, eraseFromRecord(record, isRemoved));
      }
      matches.dropDrafts();
      this.#storage.ledger.erase(ids);
      preferences.save(eraseFromSettings(preferences.settings, isRemoved));
      return undefined;
    } catch (error) {
      return refuse(whyUnwritten(error));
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
