import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchRecord } from '#shared/engine/record.ts';
import { withMeta } from '#shared/party/roster.ts';
import { describe, expect, test, vi } from 'vitest';
import { Laptop } from './laptop-testing.ts';

vi.mock('electron', () => ({ default: {} }));

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];
const ONE_WIN = ['Ann 1-0', 'Ben 1-0', 'Cleo 0-1', 'Dev 0-1'];
const DAY = 24 * 60 * 60 * 1000;
const [BEFORE, AFTER] = ['before', 'after'].map((name) =>
  readFileSync(join(import.meta.dirname, `fixtures/format-1/corrected/${name}.json`), 'utf8'),
) as [string, string];
const recordIn = (archive: string) => JSON.parse(archive).records[0] as MatchRecord;

/** Two laptops that know one match. The second's clock is a year ahead. */
async function twoLaptops() {
  const [home, away] = [await Laptop.open('home'), await Laptop.open('away', 365 * DAY)];
  const id = home.play(FOUR);
  await home.swap(away);
  return { home, away, id };
}

describe('what the first release wrote', () => {
  const corrected = { actions: recordIn(AFTER).actions };

  test.each([
    [BEFORE, AFTER],
    [AFTER, BEFORE, BEFORE],
  ])('a corrected match counts once, as corrected, in order %#', async (...files) => {
    const laptop = await Laptop.open('a');
    await laptop.import(...files);
    const [summary, ...others] = await laptop.summaries();
    expect([summary!.disputed, others]).toEqual([undefined, []]);
    expect(laptop.storage.matches.record(summary!.id)).toMatchObject(corrected);
  });

  test.each(['-LAPTOP-7Q2', '--0123456789abcdef'])('a copy named ID%s counts once', async (suffix) => {
    const laptop = await Laptop.open('a');
    const [before, after] = [recordIn(BEFORE), recordIn(AFTER)];
    const id = String(before.meta!.id);
    const shelf = join(laptop.folder, 'matches/finished');
    mkdirSync(shelf, { recursive: true });
    writeFileSync(join(shelf, `${id}.json`), JSON.stringify(before));
    // An import wrote the copy's new id into it. A sync tool does not.
    writeFileSync(
      join(shelf, `${id}${suffix}.json`),
      JSON.stringify(withMeta(after, { id: suffix.startsWith('--') ? id + suffix : id })),
    );
    await laptop.restart();
    expect(await laptop.summaries()).toMatchObject([{ id }]);
    expect([...laptop.storage.matches.ids()]).toEqual([id]);
    expect(laptop.storage.matches.record(id)).toMatchObject(corrected);
  });

  test('an archive that holds a match twice gives it once', async () => {
    const twin = withMeta(recordIn(AFTER), { id: `${String(recordIn(AFTER).meta!.id)}--0123456789abcdef` });
    const laptop = await Laptop.open('a');
    await laptop.import(JSON.stringify({ ...JSON.parse(BEFORE), records: [recordIn(BEFORE), twin] }));
    const summaries = await laptop.summaries();
    expect(summaries).toHaveLength(1);
    expect(laptop.storage.matches.record(summaries[0]!.id)).toMatchObject(corrected);
  });

  test('an undo that it recorded stands against the win', async () => {
    const won = recordIn(BEFORE);
    const undone = withMeta({ ...won, actions: won.actions.slice(0, -1) }, { undone: won.actions.slice(-1) });
    const laptop = await Laptop.open('a');
    await laptop.import(JSON.stringify(undone), BEFORE);
    expect(await laptop.summaries()).toMatchObject([{ over: false }]);
  });

  test('a merge that it recorded travels, and can be undone', async () => {
    const archive = JSON.parse(BEFORE);
    const [ann, ben, ...others] = archive.party.people;
    const merged = JSON.stringify({
      ...archive,
      party: { ...archive.party, people: [{ ...ann, merged: [ben.id] }, ...others] },
    });
    const laptop = await Laptop.open('a');
    await laptop.import(merged, BEFORE);
    expect(laptop.tv.roster).toEqual(['Ann', 'Cleo', 'Dora']);
    laptop.tv.send({ type: 'unmerge', person: ben.id });
    await laptop.import(merged);
    expect(laptop.tv.roster.toSorted()).toEqual(['Ann', 'Ben', 'Cleo', 'Dora']);
  });
});

test('an undone win stays undone when an earlier export is imported', async () => {
  const { home } = await twoLaptops();
  const earlier = await home.export();
  home.tv.send({ type: 'undo' });
  expect(await home.import(earlier)).toBe('There is nothing new in f.json.');
  expect(await home.summaries()).toMatchObject([{ over: false, scores: [1, 0] }]);
});

test('a match that two laptops changed differently counts once, and either can switch for both', async () => {
  const { home, away, id } = await twoLaptops();
  home.amend(id, { type: 'score', scores: [5, 3] });
  away.amend(id, { type: 'score', scores: [0, 2] });
  expect(await home.import(await away.export())).toContain('1 was changed differently on two laptops');
  await home.swap(away);
  const [first] = await home.summaries();
  expect([first!.disputed, await away.summaries()]).toEqual([1, [first]]);

  away.amend(id, { type: 'switch', rival: 0 });
  await home.swap(away);
  const [second] = await home.summaries();
  expect([first!.scores, second!.scores].map(String).toSorted()).toEqual(['0,2', '5,3']);
  expect([second!.disputed, await away.summaries()]).toEqual([1, [second]]);

  home.amend(id, { type: 'settle' });
  await home.swap(away);
  expect(await away.summaries()).toEqual([{ ...second, disputed: undefined }]);
});

test('a deletion travels, and so does taking it back', async () => {
  const { home, away, id } = await twoLaptops();
  away.amend(id, { type: 'status', status: 'deleted' });
  await home.swap(away);
  expect(await home.records()).toEqual([]);
  home.amend(id, { type: 'status' });
  await home.swap(away);
  expect(await away.records()).toEqual(ONE_WIN);
});

test('who played and when can be put right, but nobody gets two seats', async () => {
  const { home, away, id } = await twoLaptops();
  home.tv.send({ type: 'add-people', names: ['Elif'] });
  const seating = (name: string) =>
    ({ type: 'amend', match: id, amendment: { type: 'seat', player: 0, person: home.idOf(name) } }) as const;
  expect(home.tv.client.send(seating('Ben'))).toEqual({ refused: 'Ben has another seat in this match.' });
  home.tv.send(seating('Elif'));
  home.amend(id, { type: 'date', startedAt: 1000 });
  await home.swap(away);
  expect(await away.records()).toEqual(['Ben 1-0', 'Cleo 0-1', 'Dev 0-1', 'Elif 1-0']);
  expect(await away.summaries()).toMatchObject([{ startedAt: 1000 }]);
});

test('a merge, its undoing and a new name travel', async () => {
  const { home, away } = await twoLaptops();
  home.play(['Annie', 'Ben', 'Cleo', 'Dev']);
  const annie = home.idOf('Annie');
  home.tv.send({ type: 'merge-people', from: annie, into: home.idOf('Ann') });
  away.tv.send({ type: 'edit-person', person: away.idOf('Dev'), change: { name: 'Devi' } });
  await home.swap(away);
  for (const laptop of [home, away])
    expect(await laptop.records()).toEqual(['Ann 2-0', 'Ben 2-0', 'Cleo 0-2', 'Devi 0-2']);
  away.tv.send({ type: 'unmerge', person: annie });
  await home.swap(away);
  expect(await home.records()).toContain('Annie 1-0');
});

test('a removed name stays gone on both laptops, as a spectator too', async () => {
  const [home, away] = [await Laptop.open('home'), await Laptop.open('away')];
  home.play(['Annika', 'Ben', 'Cleo', 'Dev']);
  home.tv.start('beer-die-seated', ['Ben', 'Cleo', 'Dev', 'Elif'], { real: true, options: { spectators: true } });
  home.tv.enter({ type: 'spectator', name: 'annika' });
  const earlier = await home.export();
  await away.import(earlier);
  expect(await away.season.erase(away.idOf('Annika'))).toBeUndefined();
  await home.swap(away);
  for (const laptop of [home, away]) {
    await laptop.import(earlier);
    expect(laptop.files).not.toMatch(/annika/i);
    expect(await laptop.records()).toContain('Ben 1-0');
  }
});

test('players with names but no ids are matched to the roster, or added', async () => {
  const laptop = await Laptop.open('a');
  laptop.play(FOUR);
  const { actions } = recordIn(BEFORE);
  const players = ['ann', 'Zoe', 'Player 3', 'Dev'].map((name) => ({ name }));
  await laptop.import(JSON.stringify({ format: 1, game: 'beer-die-seated', players, actions }));
  expect(await laptop.records()).toEqual(['Ann 2-0', 'Ben 1-0', 'Cleo 0-1', 'Dev 0-2', 'Zoe 1-0']);
});

test('an export holds no drink, size or limit, and an import leaves ours as they are', async () => {
  const [home, away] = [await Laptop.open('home'), await Laptop.open('away')];
  const own = { drink: 'wine', ml: 150, limit: 3, dares: false } as const;
  for (const laptop of [home, away]) {
    laptop.play(FOUR);
    for (const name of FOUR) laptop.tv.send({ type: 'edit-person', person: laptop.idOf(name), change: own });
  }
  expect(await home.export()).not.toMatch(/wine|"(drink|ml|limit|dares|glasses)"/);
  await home.swap(away);
  for (const laptop of [home, away]) expect(laptop.party.people).toMatchObject(FOUR.map(() => own));
});

test('a copied data folder is one more laptop', async () => {
  const { home, id } = await twoLaptops();
  const copy = await Laptop.open('copy');
  cpSync(home.folder, copy.folder, { recursive: true });
  await copy.restart();
  home.tv.send({ type: 'undo' }, { type: 'undo' });
  copy.amend(id, { type: 'score', scores: [5, 3] });
  await home.swap(copy);
  expect(await copy.summaries()).toMatchObject([{ disputed: 1 }]);
});
