import { randomUUID } from 'node:crypto';
import { isRefusal, refuse, type Refusal } from '@shared/engine/game';
import type { MatchRecord } from '@shared/engine/record';
import { archiveText, unpack, vet, type Vetted } from '@shared/party/archive';
import { MAX_ARCHIVE_BYTES, tooLarge } from '@shared/party/archive-limit';
import { eraseFromParty, eraseFromRecord, eraseFromSettings, seatsOfPerson, type IsTheirs } from '@shared/party/erase';
import { findPerson, type Party } from '@shared/party/party';
import { knowsOf, partyOf, poolParties } from '@shared/party/pool';
import { seatsOf } from '@shared/party/seating';
import { tagsOf } from '@shared/party/tags';
import type { Settings } from '@shared/settings';
import { t } from '@shared/text';
import { Mutex } from 'es-toolkit';
import type { Storage } from '.';
import { whyUnwritten } from './files';
import { Identities } from './identity';
import { inSlices } from './slices';

interface Tally {
  added: number;
  continued: number;
  /** Why not everything was stored. */
  trouble?: string;
}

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

  /** Says how it went. Nothing is stored until the whole file has been vetted. */
  import(name: string, bytes: Uint8Array | Refusal): Promise<string> {
    return this.#alone(async () => {
      const tally = isRefusal(bytes) ? bytes : await this.#import(bytes);
      if (isRefusal(tally)) return t('Nothing was imported from {name}. {cause}', { name, cause: tally.refused });
      const { added, continued, people, nights, trouble } = tally;
      if (trouble) return t('Not everything was imported from {name}. {trouble}', { name, trouble });
      if (added + continued + people + nights === 0) return t('There is nothing new in {name}.', { name });
      return t(
        'Imported {name}: {added, plural, =0 {no new matches} one {# new match} other {# new matches}}{continued, plural, =0 {} other {, # brought up to date}}{people, plural, =0 {} one {, # new person} other {, # new people}}.',
        { name, added, continued, people },
      );
    });
  }

  /** The roster goes last, so that an erasure that was cut short can be asked for again. */
  erase(id: string): Promise<Party | Refusal> {
    return this.#alone(async () => {
      const { guests, preferences } = this.#storage;
      const person = findPerson(guests.party, id);
      if (!person) return guests.party;
      if (!guests.writable) return this.#notWritable();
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

  async #import(bytes: Uint8Array): Promise<(Tally & { people: number; nights: number }) | Refusal> {
    const { guests } = this.#storage;
    if (!guests.writable) return this.#notWritable();
    const file = unpack(bytes);
    if (isRefusal(file)) return file;
    const vetted: Vetted[] = [];
    for await (const [index, json] of inSlices(file.records.entries())) {
      const match = vet(json);
      if (isRefusal(match))
        return file.party ? refuse(t('Match {number}: {cause}', { number: index + 1, cause: match.refused })) : match;
      if (match.record.actions.length > 0) vetted.push(match);
    }
    if (!file.party && vetted.length === 0) return refuse(t('Nothing has been played in this match yet.'));

    const tally = await this.#store(vetted);
    const theirs = file.party ?? partyOf(vetted.map(({ record }) => record));
    const before = guests.party;
    const party = poolParties(before, theirs);
    this.#unseen.push(theirs);
    guests.save(party);
    const people = party.people.length - before.people.length;
    return { ...tally, people, nights: party.nights.length - before.nights.length };
  }

  async #store(vetted: Vetted[]): Promise<Tally> {
    const { matches, index } = this.#storage;
    const identities = new Identities(matches);
    const tally: Tally = { added: 0, continued: 0 };
    for await (const { record, summary } of inSlices(vetted)) {
      const place = identities.place(record);
      if (!place) continue;
      const { id, seed, continues } = place;
      if (id === tagsOf(this.#openMatch()?.meta).id) {
        tally.trouble = t('It continues the open match. Leave that, and import it again.');
        continue;
      }
      try {
        matches.put(id, { ...record, meta: { ...record.meta, id, seed } }, summary.over);
      } catch (error) {
        return { ...tally, trouble: t('Import it again later: {cause}.', { cause: whyUnwritten(error) }) };
      }
      index.note({ ...summary, id });
      tally[continues ? 'continued' : 'added']++;
    }
    return tally;
  }

  #notWritable(): Refusal {
    return refuse(t('The guest list cannot be changed right now.'));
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
