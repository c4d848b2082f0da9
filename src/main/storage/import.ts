import { digest } from '#shared/engine/digest.ts';
import { isRefusal, refuse, type Refusal } from '#shared/engine/rules.ts';
import { unpack, type Vetted } from '#shared/party/archive.ts';
import { seatsOfRemoved, type IsRemoved } from '#shared/party/erase.ts';
import { fitsOnDisk } from '#shared/party/party-text.ts';
import { pooledMatch, pooledParty } from '#shared/party/pool.ts';
import { familyOf } from '#shared/party/revisions.ts';
import { withMeta } from '#shared/party/roster.ts';
import type { Summary } from '#shared/party/summary.ts';
import { vetFile, type VettedFile } from '#shared/party/vet-file.ts';
import { t } from '#shared/text/index.ts';
import { difference, isEqual } from 'es-toolkit';
import { whyUnwritten } from './files.ts';
import type { Storage } from './index.ts';
import { inSlices } from './slices.ts';

interface Stored {
  added: number;
  continued: number;
  /** Of those, how many were changed differently on two laptops. */
  disputed: number;
  /** Why not everything was stored. */
  trouble?: string;
}

export interface Imported extends Stored {
  /** How many were new. */
  people: number;
  /** Whether anything about people or nights has changed. */
  changed: boolean;
}

async function vetAll(bytes: Uint8Array): Promise<VettedFile | Refusal> {
  const unpacked = unpack(bytes);
  const file = isRefusal(unpacked) ? unpacked : await vetFile(unpacked, inSlices);
  if (isRefusal(file) || file.party || file.vetted.length > 0) return file;
  return refuse(t('Nothing has been played in this match yet.'));
}

/** New matches are flushed so many at a time. */
const AT_ONCE = 32;

/** An id whose file is free, on a disk that ignores case too. */
function freeId({ id, key }: Summary, taken: Set<string>): string {
  let free = id;
  while (taken.has(free.toLowerCase())) free = `${familyOf(id)}--${digest([free, key])}`;
  taken.add(free.toLowerCase());
  return free;
}

async function store({ matches, index }: Storage, vetted: Vetted[], isRemoved: IsRemoved): Promise<Stored> {
  const ids = new Map((await index.summaries()).map(({ key, id }) => [key, id]));
  const taken = new Set(
    matches
      .ids()
      .values()
      .map((id) => id.toLowerCase()),
  );
  const stored: Stored = { added: 0, continued: 0, disputed: 0 };
  const writing: Promise<unknown>[] = [];
  let failure: unknown;
  async function written(): Promise<void> {
    await Promise.all(writing.splice(0));
    if (failure) throw failure;
  }
  try {
    for await (const incoming of inSlices(vetted)) {
      const known = ids.get(incoming.summary.key);
      if (known !== undefined || writing.length >= AT_ONCE) await written();
      const ours = known === undefined ? undefined : matches.record(known);
      const pooled = isRefusal(ours) ? ours : pooledMatch(ours, incoming, isRemoved);
      if (isRefusal(pooled)) stored.trouble = pooled.refused;
      if (!pooled || isRefusal(pooled)) continue;

      const id = known ?? freeId(pooled.summary, taken);
      const [record, summary] = [withMeta(pooled.record, { id }), { ...pooled.summary, id }];
      ids.set(summary.key, id);
      stored[known === undefined ? 'added' : 'continued']++;
      if (summary.disputed) stored.disputed++;
      if (known === undefined)
        writing.push(
          matches.add(id, record, summary.over).then(
            () => index.note(summary),
            (error: unknown) => (failure ??= error),
          ),
        );
      else {
        matches.put(id, record, summary.over);
        index.note(summary);
      }
    }
    await written();
  } catch (error) {
    stored.trouble = t('Import it again later: {cause}.', { cause: whyUnwritten(error) });
  }
  return stored;
}

/**
 * Pools a record or an archive with what is stored. Nothing is stored until the whole file has been vetted.
 * `forget` takes those whom the other laptop has removed out of what is stored here.
 */
export async function importInto(
  storage: Storage,
  bytes: Uint8Array,
  forget: (ids: string[]) => Promise<Refusal | undefined>,
): Promise<Imported | Refusal> {
  const file = await vetAll(bytes);
  if (isRefusal(file)) return file;
  const { party: theirs, vetted } = file;
  const { guests } = storage;
  const summaries = vetted.map(({ summary }) => summary);
  const fits = fitsOnDisk(pooledParty(guests.party, theirs, summaries));
  if (isRefusal(fits)) return fits;
  await storage.backups.beforeImport();
  const removed = difference(theirs?.removed ?? [], guests.party.removed);
  const refusal = removed.length > 0 && (await forget(removed));
  if (refusal) return refusal;
  const stored = await store(storage, vetted, seatsOfRemoved([...guests.party.removed, ...removed]));
  const before = guests.party;
  const party = pooledParty(before, theirs, summaries);
  guests.save(party);
  const people = Math.max(party.people.length - before.people.length, 0);
  return { ...stored, people, changed: !isEqual(party, before) };
}

export function importNotice(name: string, imported: Imported | Refusal): string {
  if (isRefusal(imported)) return t('Nothing was imported from {name}. {cause}', { name, cause: imported.refused });
  const { added, continued, disputed, people, changed, trouble } = imported;
  if (trouble) return t('Not everything was imported from {name}. {trouble}', { name, trouble });
  if (added + continued === 0 && !changed) return t('There is nothing new in {name}.', { name });
  const done = t(
    'Imported {name}: {added, plural, =0 {no new matches} one {# new match} other {# new matches}}{continued, plural, =0 {} other {, # brought up to date}}{people, plural, =0 {} one {, # new person} other {, # new people}}.',
    { name, added, continued, people },
  );
  return disputed > 0
    ? `${done} ${t('{disputed, plural, one {# was} other {# were}} changed differently on two laptops: see History.', { disputed })}`
    : done;
}
