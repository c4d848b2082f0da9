import { isEqual, omit, orderBy, pick as pickKeys, sumBy } from 'es-toolkit';
import { z } from 'zod';
import { digest } from '../engine/digest.ts';
import { canonicalJson } from '../engine/json.ts';
import type { MatchRecord, Setup } from '../engine/record.ts';
import { isRefusal, type Meta } from '../engine/rules.ts';
import { checkRecord, gameOf } from '../games/index.ts';
import { nth, sum } from '../lists.ts';
import { trailSchema, type Trail } from '../match/history.ts';
import { MatchHost } from '../match/host.ts';
import { personOf } from '../match/seats.ts';
import { namedIn } from './seating.ts';
// A match has one identity, and each of its versions a revision: for every sitting in which it was changed, how many
// changes that made. A version that has all of another's changes replaces it. Versions that each have changes of their
// own are rivals: the one with the most counts, and carries the others in `meta.rivals`. No clock has a say.

const revisionSchema = z.record(z.string(), z.int().min(0));
type Revision = z.infer<typeof revisionSchema>;

/** An import may add a digest to an id that is taken, and some disks ignore case. */
export const familyOf = (id: string): string =>
  id
    .replace(/--[\da-f]{16}$/, '')
    .slice(0, 46)
    .toLowerCase();

/** The same for every version of one match. `origin` is its id, where its file has another name. */
export function keyOf({ game, meta = {} }: Setup): string {
  const [id, seed] = [meta.origin ?? meta.id, meta.seed ?? meta.id].map((each) =>
    typeof each === 'string' ? each : '',
  );
  return [familyOf(id ?? ''), game, seed].join('/');
}

/** What happened, whatever the players are called: one laptop may have removed a name. */
const factsOf = (actions: unknown[]): unknown[] =>
  actions.map((action) => omit(Object(action) as Meta, ['name', 'meta']));

const trailOf = ({ meta }: MatchRecord): Trail => trailSchema.safeParse(meta ?? {}).data ?? trailSchema.parse({});

/** A record with no revision counts as one sitting, of as many changes as it shows signs of. */
export function revisionOf(record: MatchRecord): Revision {
  const stated = revisionSchema.safeParse(record.meta?.revision).data;
  if (stated) return stated;
  const { undone, corrections = [], undoneCorrections = [] } = trailOf(record);
  const corrected = sumBy(
    [...corrections, ...undoneCorrections],
    ({ actions, count }) => 1 + Math.max(actions.length - count, 0),
  );
  const changes = record.actions.length + 2 * undone.length + corrected + undoneCorrections.length;
  const { options = {}, players, actions } = record;
  return changes > 0 ? { [digest([options, players.length, factsOf(actions), factsOf(undone)])]: changes } : {};
}

export const revised = (revision: Revision, sitting: string): Revision => ({
  ...revision,
  [sitting]: (revision[sitting] ?? 0) + 1,
});

const covers = (later: Revision, earlier: Revision): boolean =>
  Object.entries(earlier).every(([sitting, changes]) => (later[sitting] ?? 0) >= changes);

const alone = (record: MatchRecord): MatchRecord => ({ ...record, meta: omit(record.meta ?? {}, ['rivals']) });

/** A rival is believed only if it is the same match, and could be played on. */
function rivalsOf(record: MatchRecord): MatchRecord[] {
  const rivals: unknown[] = Array.isArray(record.meta?.rivals) ? record.meta.rivals : [];
  return rivals.flatMap((json) => {
    const rival = checkRecord(json);
    if (isRefusal(rival) || keyOf(rival) !== keyOf(record)) return [];
    return isRefusal(MatchHost.resume(gameOf(rival), rival)) ? [] : alone(rival);
  });
}

const withRivals = (record: MatchRecord, rivals: MatchRecord[]): MatchRecord =>
  rivals.length > 0 ? { ...record, meta: { ...record.meta, rivals } } : record;

/** The match's id on this laptop, which is no part of any version. */
const filedAs = (record: MatchRecord, { meta = {} }: MatchRecord): MatchRecord => ({
  ...record,
  meta: { ...omit(record.meta ?? {}, ['origin']), ...pickKeys(meta, ['id', 'origin']) },
});

/** One record of all that these hold of one match, under the id of the first. Their order makes no other difference. */
export function combined(records: MatchRecord[]): MatchRecord {
  const first = nth(records, 0);
  const versions = records
    .flatMap((record) => [alone(record), ...rivalsOf(record)])
    .map((each) => {
      const [record, revision] = [filedAs(each, first), revisionOf(each)];
      // Of two copies that differ only in names, the one that a removal has reached.
      const named = namedIn(record).filter((seat) => personOf(seat) !== undefined).length;
      return { record, revision, named, changes: sum(Object.values(revision)), sittings: canonicalJson(revision) };
    });
  const ranked = orderBy(
    versions,
    ['changes', 'sittings', 'named', ({ record }) => canonicalJson(record)],
    ['desc', 'asc'],
  );
  const latest = ranked.filter(
    ({ revision }, place) => !ranked.slice(0, place).some((other) => covers(other.revision, revision)),
  );
  return withRivals(
    nth(latest, 0).record,
    latest.slice(1).map(({ record }) => record),
  );
}

/** The runs of play that a record has been through, as far as its undo and corrections tell. */
function pastsOf(record: MatchRecord): unknown[][] {
  const { undone, corrections = [], undoneCorrections = [] } = trailOf(record);
  const now = [...record.actions, ...undone.toReversed()];
  const through = (reversals: typeof corrections): unknown[][] =>
    reversals.reduceRight(
      (pasts, { index, count, actions }) => [nth(pasts, 0).toSpliced(index, count, ...actions), ...pasts],
      [now],
    );
  return [...through(corrections), ...through(undoneCorrections)].map(factsOf);
}

/** All of a version that a person can see. */
const lookOf = ({ players, actions, meta = {} }: MatchRecord): unknown => [
  players.map(personOf),
  factsOf(actions),
  meta.status,
  meta.startedAt,
];

/** The rivals that truly went another way. One with no revision may be only an earlier state of the match. */
export function disputedIn(record: MatchRecord): MatchRecord[] {
  function isEarlier(rival: MatchRecord): boolean {
    const facts = factsOf(rival.actions);
    const isPast = (past: unknown[]): boolean => isEqual(past.slice(0, facts.length), facts);
    return rival.meta?.revision === undefined && pastsOf(record).some(isPast);
  }
  return rivalsOf(record).filter((rival) => !isEarlier(rival) && !isEqual(lookOf(rival), lookOf(record)));
}

/** Makes `chosen` the version that counts. It has seen all the others, of which only those `kept` stay its rivals. */
export function decided(record: MatchRecord, chosen: MatchRecord, kept: MatchRecord[], sitting: string): MatchRecord {
  const seen: Revision = {};
  for (const [each, changes] of [record, ...rivalsOf(record)].flatMap((version) => Object.entries(revisionOf(version))))
    seen[each] = Math.max(seen[each] ?? 0, changes);
  const restamped = (version: MatchRecord, own: Revision): MatchRecord =>
    filedAs({ ...version, meta: { ...alone(version).meta, revision: { ...seen, ...own } } }, record);
  return withRivals(
    restamped(chosen, { [sitting]: 2 }),
    kept.map((rival, index) => restamped(rival, { [`${sitting}.${index}`]: 1 })),
  );
}
