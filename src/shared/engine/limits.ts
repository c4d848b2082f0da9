import { isPlainObject, omit } from 'es-toolkit';
import { t } from '../text/index.ts';
import { MAX_RECORD_BYTES } from './record.ts';
import { refuse, type Refusal } from './rules.ts';

export const MB = 1024 * 1024;

/** How much Plunk reads and writes. docs/record-format.md lists these. */
export const MOST = {
  /** Levels of lists and objects in a record. */
  depth: 64,
  /** The same, without the trail and the rivals. The difference is the room that those need. */
  ownDepth: 32,
  /** Values in one list or object, and so also matches in a file. */
  inList: 100_000,
  /** Values in a file. */
  values: 40_000_000,
  players: 64,
  actions: 100_000,
  additions: 5000,
  people: 10_000,
  nights: 10_000,
};

/** The lists in a record's `meta` that hold parts of the match, or whole other versions of it. */
const KEPT = ['undone', 'owed', 'corrections', 'undoneCorrections', 'rivals'];

/** Each of these makes every later state larger. */
const ADDITIONS = new Set<unknown>(['join', 'substitute', 'invent']);

export const lengthOf = (list: unknown): number => (Array.isArray(list) ? list.length : 0);

export const additionsIn = (actions: unknown[]): number =>
  actions.filter((action) => isPlainObject(action) && ADDITIONS.has(action.type)).length;

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

export const tooDeep = (limit: number): Refusal =>
  refuse(t('The data nests more than {limit} levels deep.', { limit }));

export const recordTooLarge = (): Refusal =>
  refuse(t('A single match can hold at most {limit} MB.', { limit: MAX_RECORD_BYTES / MB }));

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeper(part, levels - 1));
}

/** For anything that may be a record, before the costly look at each of its parts. */
export function recordPastLimits(json: unknown): Refusal | undefined {
  if (!isPlainObject(json)) return undefined;
  const { players, actions, meta } = json;
  if (lengthOf(players) > MOST.players)
    return refuse(t('A match can hold at most {limit} players.', { limit: MOST.players }));
  if (lengthOf(actions) > MOST.actions)
    return refuse(t('A match can hold at most {limit, number} actions.', { limit: MOST.actions }));
  if (Array.isArray(actions) && additionsIn(actions) > MOST.additions)
    return refuse(
      t('A match can hold at most {limit, number} newcomers and invented rules.', { limit: MOST.additions }),
    );
  const own = isPlainObject(meta) ? { ...json, meta: omit(meta, KEPT) } : json;
  if (nestsDeeper(own, MOST.ownDepth)) return tooDeep(MOST.ownDepth);
  return nestsDeeper(meta, MOST.depth - 1) ? tooDeep(MOST.depth) : undefined;
}
