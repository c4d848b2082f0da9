import { randomUUID } from 'node:crypto';
import { isRefusal, refuse, type Refusal } from '#shared/engine/game.ts';
import type { MatchRecord } from '#shared/engine/record.ts';
import { archiveText } from '#shared/party/archive.ts';
import { MAX_ARCHIVE_BYTES, tooLarge } from '#shared/party/archive-limit.ts';
import {
  eraseFromParty,
  eraseFromRecord,
  eraseFromSettings,
  seatsOfPerson,
  type IsTheirs,
} from '#shared/party/erase.ts';
import { findPerson, type Party } from '#shared/party/party.ts';
import { knowsOf, poolParties } from '#shared/party/pool.ts';
import { seatsOf } from '#shared/party/seating.ts';
import { tagsOf } from '#shared/party/tags.ts';
import type { Settings } from '#shared/settings.ts';
import { t } from '#shared/text/index.ts';
import { Mutex } from 'es-toolkit';
import type { Storage } from './index.ts';
import { whyUnwritten } from './files.ts';
import { importInto, importNotice } from './import.ts';
import { inSlices } from './slices.ts';

const notWritable = (): Refusal => refuse(t('The guest list cannot be changed right now.'));

/** All that is stored, taken as a whole: exported, pooled with another laptop's, or rid of a person. */
export class Season {
  readonly #storage: Storage;
  readonly #openMatch: () => MatchRecord | undefined;
  readonly #oneAtATime = new Mutex();
  /** The window saves its own copies whole, so these keep a stale copy from undoing an import or an erasure. */
  #unseen: Party[] = [];
  readonly #erased: IsTheirs[] = [];

  constructor(storage: Storage, openMatch: () => MatchRecord | undefined) {
    this.#storage = storage;
    this.#openMatch = openMatch;
  }

  saveParty(party: Party): void {
    this.#unseen = this.#unseen.filter((imported) => !knowsOf(party, imported));
    this.#storage.guests.save(this.#unseen.reduce(poolParties, party));
  }

  saveSettings(settings: Settings): void {
    this.#storage.preferences.save(this.#erased.reduce(eraseFromSettings, settings));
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
      const imported = await importInto(this.#storage, bytes, () => tagsOf(this.#openMatch()?.meta).id);
      if (!isRefusal(imported)) this.#unseen.push(imported.theirs);
      return importNotice(name, imported);
    });
  }

  /** The roster goes last, so that an erasure that was cut short can be asked for again. */
  erase(id: string): Promise<Party | Refusal> {
    return this.#alone(async () => {
      const { guests, preferences } = this.#storage;
      const person = findPerson(guests.party, id);
      if (!person) return guests.party;
      if (!guests.writable) return notWritable();
      const isTheirs = seatsOfPerson(guests.party, person);
      const open = this.#openMatch();
      if (open && seatsOf(open).some(isTheirs))
        return refuse(t('{name} is in the open match. Leave it first.', { name: person.name }));
      try {
        await this.#eraseFromMatches(isTheirs);
      } catch (error) {
        return refuse(t('{name} could not be removed: {cause}.', { name: person.name, cause: whyUnwritten(error) }));
      }
      preferences.save(eraseFromSettings(preferences.settings, isTheirs));
      // By id alone, since a new guest may have the same name.
      this.#erased.push(seatsOfPerson({ ...guests.party, people: [] }, person));
      this.#unseen = [];
      guests.save(eraseFromParty(guests.party, person, randomUUID()));
      return guests.party;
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
