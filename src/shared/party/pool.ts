import { isEqual, omit, pick as pickKeys, uniqBy } from 'es-toolkit';
import { digest } from '../engine/digest.ts';
import { canonicalJson } from '../engine/json.ts';
import type { MatchRecord } from '../engine/record.ts';
import { isRefusal, type Refusal } from '../engine/rules.ts';
import { vet, type Vetted } from './archive.ts';
import { pooledFields, type Edited } from './edits.ts';
import { eraseFromRecord, seatsOfRemoved, withRemoved, type IsRemoved } from './erase.ts';
import { everybodyIn } from './merges.ts';
import { pooledNight, withTonight } from './nights.ts';
import { findPerson, isBlank, partySchema, type Party } from './party.ts';
import { guessedPerson, idsOf, personSchema, PRIVATE, PUBLIC, type Person } from './person.ts';
import { combined, keyOf } from './revisions.ts';
import { inOrder } from './standings.ts';
import { counts, type Summary } from './summary.ts';
import { MATCH_ID, tagsOf } from './tags.ts';
// Pooling what two laptops know. Each function gives the same whatever the order, and however often it is repeated.

function pooledPerson(ours: Person, theirs: Person): Person {
  const edited = (person: Person): Edited => ({ fields: pickKeys(person, PUBLIC), edits: person.edits });
  const { fields, edits } = pooledFields(edited(ours), edited(theirs));
  return personSchema.parse({ ...omit(ours, [...PUBLIC, 'edits']), ...fields, ...(edits && { edits }) });
}

function pooledById<Item extends { id: string }>(items: Item[], pool: (ours: Item, theirs: Item) => Item): Item[] {
  return [...Map.groupBy(items, ({ id }) => id).values()].map((copies) => copies.reduce(pool));
}

/** Those whom matches name. A roster may know better. */
function peopleOf(summaries: readonly Summary[]): Person[] {
  const parts = uniqBy(
    summaries.flatMap((summary) => summary.parts),
    ({ person, name }) => `${person}/${name}`,
  );
  return parts.flatMap(({ person, name }) => (person === undefined ? [] : guessedPerson(person, name)));
}

/** Adds another laptop's people and nights, and anybody else whom these matches name. Tonight stays tonight. */
export function pooledParty(ours: Party, theirs: Party | undefined, summaries: readonly Summary[]): Party {
  const everybody = pooledById(
    [...everybodyIn(ours), ...(theirs ? everybodyIn(theirs) : []), ...peopleOf(summaries)],
    pooledPerson,
  );
  const nights = pooledById(
    [...ours.nights, ...(theirs?.nights.map((night) => omit(night, ['tables'])) ?? [])],
    pooledNight,
  );
  const pooled = withRemoved({ ...ours, people: everybody, absorbed: [], nights }, theirs?.removed ?? []);
  // Somebody may go by another laptop's id now, and still drinks what they told this one.
  const people = pooled.people.map((person) => {
    const [known] = idsOf(person).flatMap((id) => findPerson(ours, id) ?? []);
    return known ? { ...omit(person, PRIVATE), ...pickKeys(known, PRIVATE) } : person;
  });
  const tonight = (ours.people.length > 0 ? ours : theirs)?.nights.at(-1) ?? ours.nights.at(-1);
  return { ...pooled, people, nights: withTonight(pooled.nights, tonight?.id) };
}

/** A record from elsewhere may lack an id or a seed, or have an id that can name no file. */
export function identified({ record, summary }: Vetted): Vetted {
  const given = tagsOf(record.meta).id;
  const id = given !== undefined && MATCH_ID.test(given) ? given : `imported-${digest(given ?? record)}`;
  const own = {
    ...record,
    meta: { ...record.meta, id, seed: typeof record.meta?.seed === 'string' ? record.meta.seed : id },
  };
  return { record: own, summary: { ...summary, id, key: keyOf(own) } };
}

/** The match as it stands once an `incoming` version has been added. Undefined where that changes nothing. */
export function pooledMatch(
  stored: MatchRecord | undefined,
  incoming: Vetted,
  isRemoved: IsRemoved,
): Vetted | Refusal | undefined {
  const theirs = eraseFromRecord(incoming.record, isRemoved);
  if (!stored && theirs === incoming.record && theirs.meta?.rivals === undefined) return incoming;
  if (isEqual(stored, theirs)) return undefined;
  const record = combined(stored ? [eraseFromRecord(stored, isRemoved), theirs] : [theirs]);
  if (stored && canonicalJson(record) === canonicalJson(stored)) return undefined;
  const vetted = vet(record);
  return isRefusal(vetted) ? vetted : identified(vetted);
}

/** What an empty laptop would know once it had imported these files. */
export function poolInMemory(files: { party?: Party; vetted: Vetted[] }[]): { party: Party; summaries: Summary[] } {
  const summariesOf = (vetted: Iterable<Vetted>): Summary[] => Array.from(vetted, ({ summary }) => summary);
  const party = files.reduce(
    (ours, file) => pooledParty(ours, file.party, summariesOf(file.vetted)),
    partySchema.parse({}),
  );
  const isRemoved = seatsOfRemoved(party.removed);
  const matches = new Map<string, Vetted>();
  for (const incoming of files.flatMap(({ vetted }) => vetted.map(identified))) {
    const { key } = incoming.summary;
    const pooled = pooledMatch(matches.get(key)?.record, incoming, isRemoved);
    if (pooled && !isRefusal(pooled)) matches.set(key, pooled);
  }
  return { party, summaries: inOrder(summariesOf(matches.values()).filter(counts)) };
}

/** The party as it leaves this laptop: with nobody's drink, size or limit, and no night on which nothing happened. */
export function exportedParty(
  { format, people, absorbed, removed, nights }: Party,
  summaries: readonly Summary[],
): object {
  const played = new Set(summaries.map(({ night }) => night));
  const shared = (person: Person): object => omit(person, [...PRIVATE, 'merged']);
  return {
    format,
    people: people.map(shared),
    absorbed: absorbed.map(shared),
    removed,
    nights: nights.filter((night) => played.has(night.id) || !isBlank(night)).map((night) => omit(night, ['tables'])),
  };
}
