import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { unpack, vet, type Vetted } from '#shared/party/archive.ts';
import type { Party } from '#shared/party/party.ts';
import { partyOf, poolParties } from '#shared/party/pool.ts';
import { t } from '#shared/text/index.ts';
import type { Storage } from './index.ts';
import { whyUnwritten } from './files.ts';
import { Identities } from './identity.ts';
import { inSlices } from './slices.ts';

interface Stored {
  added: number;
  continued: number;
  /** Why not everything was stored. */
  trouble?: string;
}

export interface Imported extends Stored {
  /** How many of each were new. */
  people: number;
  nights: number;
}

async function vetAll(bytes: Uint8Array): Promise<{ theirs: Party; vetted: Vetted[] } | Refusal> {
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
  return { theirs: file.party ?? partyOf(vetted.map(({ record }) => record)), vetted };
}

async function store({ matches, index }: Storage, vetted: Vetted[]): Promise<Stored> {
  const identities = new Identities(matches);
  const stored: Stored = { added: 0, continued: 0 };
  for await (const { record, summary } of inSlices(vetted)) {
    const place = identities.place(record);
    if (!place) continue;
    const { id, seed, continues } = place;

    try {
      matches.put(id, { ...record, meta: { ...record.meta, id, seed } }, summary.over);
    } catch (error) {
      return { ...stored, trouble: t('Import it again later: {cause}.', { cause: whyUnwritten(error) }) };
    }
    index.note({ ...summary, id });
    stored[continues ? 'continued' : 'added']++;
  }
  return stored;
}

/** Pools a record or an archive with what is stored. Nothing is stored until the whole file has been vetted. */
export async function importInto(storage: Storage, bytes: Uint8Array): Promise<Imported | Refusal> {
  const file = await vetAll(bytes);
  if (isRefusal(file)) return file;
  const { theirs, vetted } = file;
  const stored = await store(storage, vetted);
  const before = storage.guests.party;
  const party = poolParties(before, theirs);
  storage.guests.save(party);
  const people = party.people.length - before.people.length;
  return { ...stored, people, nights: party.nights.length - before.nights.length };
}

export function importNotice(name: string, imported: Imported | Refusal): string {
  if (isRefusal(imported)) return t('Nothing was imported from {name}. {cause}', { name, cause: imported.refused });
  const { added, continued, people, nights, trouble } = imported;
  if (trouble) return t('Not everything was imported from {name}. {trouble}', { name, trouble });
  if (added + continued + people + nights === 0) return t('There is nothing new in {name}.', { name });
  return t(
    'Imported {name}: {added, plural, =0 {no new matches} one {# new match} other {# new matches}}{continued, plural, =0 {} other {, # brought up to date}}{people, plural, =0 {} one {, # new person} other {, # new people}}.',
    { name, added, continued, people },
  );
}
