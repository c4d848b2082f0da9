import { accepted } from '#shared/games/testing.ts';
import type { ScreenIntent } from '#shared/host/intents.ts';
import { range, sum } from '#shared/lists.ts';
import type { Amendment } from '#shared/party/amendments.ts';
import { unpack, vet } from '#shared/party/archive.ts';
import { drawnTeams } from '#shared/party/draw.ts';
import { singles } from '#shared/party/entrants.ts';
import { tonightOf } from '#shared/party/party.ts';
import { poolInMemory } from '#shared/party/pool.ts';
import { standingsCsv } from '#shared/party/standings-csv.ts';
import { standings } from '#shared/party/standings.ts';
import { STATUSES } from '#shared/party/tags.ts';
import { pick, seeded, type Random } from '#shared/random.ts';
import { uniq } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Laptop } from './laptop-testing.ts';

vi.mock('electron', () => ({ default: {} }));

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];
const DAY = 24 * 60 * 60 * 1000;
const NAMES = [...FOUR, 'Elif', 'Finn', 'Gus'];

/** One thing that a host might do. A refusal is as good as any other outcome. */
async function anyStep(random: Random, laptop: Laptop, archives: string[]): Promise<string> {
  const send = (intent: ScreenIntent) => void laptop.tv.client.send(intent);
  const anyOf = (items: { id: string }[]) => (items.length > 0 ? pick(random, items).id : '');
  const [match, person] = [anyOf(await laptop.summaries()), () => anyOf(laptop.party.people)];
  const amend = (amendment: Amendment) => send({ type: 'amend', match, amendment });
  const steps = {
    play: () => laptop.play(drawnTeams(NAMES, random).flat().slice(0, 4), pick(random, ['212', '1212', '21'])),
    undo: () => [
      send({ type: 'resume', match }),
      send({ type: 'undo' }),
      laptop.tv.type(pick(random, ['', '12', '2'])),
    ],
    correct: () =>
      amend({
        type: 'entry',
        correction: { index: 0, action: { type: 'throw', result: pick(random, ['out', 'dropped']) } },
        dropMisfits: true,
      }),
    score: () =>
      amend({
        type: 'score',
        scores: pick(random, [
          [4, 2],
          [1, 3],
        ]),
      }),
    seat: () => amend({ type: 'seat', player: 0, person: person() }),
    status: () => amend({ type: 'status', status: STATUSES[Math.floor(random() * 3)] }),
    decide: () => amend(random() < 0.5 ? { type: 'switch', rival: 0 } : { type: 'settle' }),
    merge: () => send({ type: 'merge-people', from: person(), into: person() }),
    unmerge: () => send({ type: 'unmerge', person: anyOf(laptop.party.absorbed) }),
    rename: () =>
      send({
        type: 'edit-person',
        person: person(),
        change: random() < 0.5 ? { name: pick(random, NAMES) } : { dieName: pick(random, NAMES) },
      }),
    night: () =>
      send(
        random() < 0.5
          ? { type: 'new-night', after: tonightOf(laptop.party).id }
          : { type: 'edit-night', night: anyOf(laptop.party.nights), name: pick(random, NAMES) },
      ),
    remove: () => laptop.season.erase(person()),
    restart: () => laptop.restart(),
    export: async () => archives.push(await laptop.export()),
    import: () => laptop.import(...archives.slice(-4).filter(() => random() < 0.6)),
  };
  const name = pick(random, [
    ...Object.keys(steps),
    'play',
    'export',
    'export',
    'import',
    'import',
  ]) as keyof typeof steps;
  await steps[name]();
  return name;
}

/** All that two laptops must agree on. */
async function booksOf(laptop: Laptop) {
  const { people, removed, nights } = laptop.party;
  return {
    board: await laptop.board(),
    matches: (await laptop.summaries()).map(({ key, status, scores, disputed, startedAt }) => ({
      key,
      status,
      scores,
      disputed,
      startedAt,
    })),
    people: people.map(({ id, name, dieName, merged }) => JSON.stringify([id, name, dieName, merged])).toSorted(),
    removed,
    nights: nights.flatMap(({ id, name }) => (name ? `${id} ${name}` : [])).toSorted(),
  };
}

test('three laptops agree once they have swapped, as does any that imports their archives in any order', async () => {
  const seen = { disputed: 0, removed: 0, merged: 0, deleted: 0 };
  const run = fc.asyncProperty(fc.nat(), async (seed) => {
    const random = seeded(seed);
    const laptops = await Promise.all([0, 1, 2].map((index) => Laptop.open(`${seed}/${index}`, index * 400 * DAY)));
    const [a, b, c] = laptops as [Laptop, Laptop, Laptop];
    const archives: string[] = [];
    a.play(FOUR);
    await a.swap(b);
    await b.swap(c);
    for (const _ of range(70)) await anyStep(random, pick(random, laptops), archives);

    await a.swap(b);
    expect(await booksOf(a)).toEqual(await booksOf(b));
    archives.push(await a.export(), await c.export());
    await c.swap(a);
    await b.swap(c);
    const books = await booksOf(a);
    for (const laptop of [b, c]) expect(await booksOf(laptop)).toEqual(books);
    expect(uniq(books.matches.map(({ key }) => key))).toHaveLength(books.matches.length);

    const fresh = await Laptop.open(`${seed}/fresh`);
    const inAnyOrder = drawnTeams([...archives, ...archives.slice(0, 2)], random).flat();
    await fresh.import(...inAnyOrder);
    expect(await booksOf(fresh)).toEqual(books);
    const files = inAnyOrder
      .map((text) => accepted(unpack(Buffer.from(text))))
      .map(({ party, records }) => ({ party, vetted: records.map((json) => accepted(vet(json))) }));
    const pooled = poolInMemory(files);
    expect(standingsCsv(standings(pooled.summaries, singles(pooled.party)))).toBe(books.board);

    seen.disputed += sum(books.matches.map(({ disputed = 0 }) => disputed));
    seen.deleted += books.matches.filter(({ status }) => status === 'deleted').length;
    seen.removed += books.removed.length;
    seen.merged += a.party.absorbed.length;
  });
  await fc.assert(run, { seed: 1, numRuns: 8, endOnFailure: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
}, 120_000);
