import { createHash } from 'node:crypto';
import { isEqual, omit } from 'es-toolkit';
import { isRefusal } from '#shared/engine/rules.ts';
import type { MatchRecord } from '#shared/engine/record.ts';
import { canonicalJson } from '#shared/engine/json.ts';
import { tagsOf } from '#shared/party/tags.ts';
import type { Storage } from './index.ts';
import { ID } from './matches.ts';

const digest = (value: unknown): string => createHash('sha256').update(canonicalJson(value)).digest('hex').slice(0, 16);

/** What happened, whatever the players are called: one laptop may have erased a name. */
const playOf = ({ game, options = {}, players, actions }: MatchRecord): unknown[] => [
  { game, options, players: players.length },
  ...actions.map((action) => omit(action as Record<string, unknown>, ['name', 'meta'])),
];

const startsWith = (play: unknown[], start: unknown[]): boolean => isEqual(play.slice(0, start.length), start);

/** A match that went different ways on two laptops is kept as ID and ID--DIGEST. Some disks ignore case. */
const familyOf = (id: string): string =>
  id
    .replace(/--[\da-f]{16}$/, '')
    .slice(0, 46)
    .toLowerCase();

/** Decides under which id each imported record is stored. */
export class Identities {
  readonly #matches: Storage['matches'];
  readonly #families = new Map<string, string[]>();

  constructor(matches: Storage['matches']) {
    this.#matches = matches;
    for (const id of matches.ids()) this.#remember(id);
  }

  /** Undefined if all of its play is stored already. `continues` if it replaces a shorter match. */
  place(record: MatchRecord): { id: string; seed: string; continues: boolean } | undefined {
    const given = tagsOf(record.meta).id;
    const own = given !== undefined && ID.test(given) ? given : `imported-${digest(given ?? record)}`;
    const seed = typeof record.meta?.seed === 'string' ? record.meta.seed : own;
    const play = playOf(record);
    const family = this.#families.get(familyOf(own)) ?? [];
    const stored = family.flatMap((id) => {
      const other = this.#matches.record(id);
      return isRefusal(other) ? [] : { id, play: playOf(other) };
    });
    if (stored.some((other) => startsWith(other.play, play))) return undefined;
    const shorter = stored.find((other) => startsWith(play, other.play));
    if (shorter) return { id: shorter.id, seed, continues: true };

    const taken = new Set(family.map((id) => id.toLowerCase()));
    let id = own;
    while (taken.has(id.toLowerCase())) id = `${familyOf(own)}--${digest([id, play])}`;
    this.#remember(id);
    return { id, seed, continues: false };
  }

  #remember(id: string): void {
    this.#families.set(familyOf(id), [...(this.#families.get(familyOf(id)) ?? []), id]);
  }
}
