import { assert, boolean, integer, nat, property } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nth, range } from '../lists.ts';
import { pick, seeded } from '../random.ts';
import { bracketOf, BYE, teamsIn, type Tie } from './bracket.ts';
import { CONTEST, partyOf, played, teamsOf } from './contest-testing.ts';
import { balancedTeams, drawnTeams } from './draw.ts';
import type { Summary } from './summary.ts';
import type { Fixture } from './tags.ts';
import { FEWEST_TEAMS, FORMATS, MOST_TEAMS, type Format, type Tournament } from './tournament.ts';
import { nextInTournament, type UpNext } from './up-next.ts';

const cup = (format: Format, teams: number): Tournament => ({
  ...CONTEST,
  format,
  teams: teamsOf(2 * teams),
  withdrawn: [],
});

const fixtureOf = (tie: Tie): Fixture => ({
  of: CONTEST.id,
  match: tie.id,
  teams: [nth(teamsIn(tie), 0), nth(teamsIn(tie), 1)],
});

/** Plays the first match that is ready, once for each winning side. */
function play(tournament: Tournament, sides: number[]): Summary[] {
  const summaries: Summary[] = [];
  for (const side of sides) summaries.push(played(fixtureOf(nth(bracketOf(tournament, summaries).ready, 0)), side));
  return summaries;
}

function playOut(format: Format, size: number, seed: number, withdrawals: boolean): void {
  const random = seeded(seed);
  const tournament = cup(format, size);
  const summaries: Summary[] = [];
  const pairs = (size * (size - 1)) / 2;
  const [lives, most] = { single: [1, size - 1], double: [2, 2 * size - 1], 'round-robin': [size, pairs] }[format] as [
    number,
    number,
  ];
  let bracket = bracketOf(tournament, summaries);
  while (bracket.champion === undefined) {
    const decided = bracket.ties.filter(({ result }) => result);
    const alive = bracket.ranking.filter(({ losses }) => losses < lives).map(({ team }) => team);
    expect(alive).toEqual(expect.arrayContaining(bracket.ready.flatMap(teamsIn)));
    const staying = alive.filter((team) => !tournament.withdrawn.includes(team));
    if (withdrawals && random() < 0.15) tournament.withdrawn.push(pick(random, staying));
    else summaries.push(played(fixtureOf(pick(random, bracket.ready)), pick(random, [0, 1])));
    bracket = bracketOf(tournament, summaries);
    const kept = bracket.ties.filter(({ id }) => decided.some((tie) => tie.id === id));
    expect(JSON.stringify(kept)).toBe(JSON.stringify(decided));
    expect(summaries.length).toBeLessThanOrEqual(most);
  }
  expect(bracket.ties.filter(({ result }) => result?.id)).toHaveLength(summaries.length);
  if (format === 'round-robin') {
    expect(new Set(bracket.ties.map((tie) => teamsIn(tie).toSorted().join())).size).toBe(pairs);
    expect(bracket.ranking.map(({ wins, losses }) => wins + losses)).toEqual(range(size).map(() => size - 1));
  } else {
    const { ranking, champion } = bracket;
    expect(ranking.filter(({ losses }) => losses !== lives).map(({ team }) => team)).toEqual([champion]);
    expect(ranking.every(({ losses }) => losses <= lives)).toBe(true);
  }
}

describe.each(FORMATS)('%s', (format) => {
  test.each(range(MOST_TEAMS + 1).slice(FEWEST_TEAMS))(
    '%i teams end with a champion, and nobody is out too soon',
    async (size) => {
      const run = property(nat(), boolean(), (seed, withdrawals) => playOut(format, size, seed, withdrawals));
      await assert(run, { seed: size, numRuns: format === 'round-robin' ? 4 : 25 });
    },
  );
});

test('the first seeds get the byes', () => {
  const byes = bracketOf(cup('single', 5), []).ties.filter(({ slots }) => slots.includes(BYE));
  expect(byes.flatMap(teamsIn).toSorted()).toEqual(['AB', 'CD', 'EF']);
});

test('the grand final is played again only if the unbeaten team loses it', () => {
  const double = cup('double', 3);
  expect(bracketOf(double, play(double, [0, 0, 0, 0])).champion).toBe('AB');
  expect(bracketOf(double, play(double, [0, 0, 0, 1])).ready).toMatchObject([{ stage: 'final', round: 2 }]);
  expect(bracketOf(double, play(double, [0, 0, 0, 1, 1])).champion).not.toBe('AB');
});

test('a corrected result drops the later matches that no longer fit, and keeps the others', () => {
  const single = cup('single', 4);
  const summaries = play(single, [0, 0, 0]);
  const { champion, ready } = bracketOf(single, summaries.with(0, { ...nth(summaries, 0), winners: [1] }));
  expect(champion).toBeUndefined();
  expect(ready.map(teamsIn)).toEqual([['GH', 'CD']]);
});

test('a round robin breaks ties by head to head, and then by point difference', () => {
  const order = (size: number, results: [string, string, number][]): string[] => {
    const league = cup('round-robin', size);
    const summaries = bracketOf(league, []).ties.flatMap((tie) =>
      results
        .filter((result) => teamsIn(tie).every((team) => result.includes(team)))
        .map(([winner, , conceded]) => played(fixtureOf(tie), teamsIn(tie).indexOf(winner), conceded)),
    );
    return bracketOf(league, summaries).ranking.map(({ team }) => team);
  };
  expect(
    order(3, [
      ['AB', 'CD', 5],
      ['CD', 'EF', 0],
      ['EF', 'AB', 4],
    ]),
  ).toEqual(['CD', 'AB', 'EF']);
  expect(
    order(4, [
      ['CD', 'AB', 5],
      ['AB', 'EF', 0],
      ['AB', 'GH', 0],
      ['CD', 'GH', 5],
      ['EF', 'CD', 0],
      ['GH', 'EF', 5],
    ]),
  ).toEqual(['CD', 'AB', 'GH', 'EF']);
});

describe('the next match', () => {
  const single = cup('single', 4);
  const nextOf = (summaries: Summary[], party = partyOf(8), tournament = single): UpNext | undefined =>
    nextInTournament(party, tournament, bracketOf(tournament, summaries), summaries);
  const seats = (next: UpNext | undefined): string | undefined => next?.setup.players.map(({ name }) => name).join('');
  const second = fixtureOf(nth(bracketOf(single, []).ready, 1));

  test('resumes an unfinished fixture, and replays an abandoned one', () => {
    const unfinished = played(second, 'unfinished');
    expect(nextOf([unfinished])).toMatchObject({ fixture: second, resume: unfinished.id });
    expect(nextOf([...play(single, [0]), played(second, 'abandoned')])).toMatchObject({
      fixture: second,
      resume: undefined,
    });
  });

  test('waits for somebody who has stepped out while there is another to play', () => {
    expect(seats(nextOf([], partyOf(8, { A: 'out' })))).toBe('CDEF');
  });

  test('finds the odd one a partner: a latecomer, or else somebody who is out', () => {
    const odd = { ...single, teams: teamsOf(7) };
    expect(seats(nextOf([], partyOf(8), odd))).toBe('ABGH');
    expect(seats(nextOf([played(second, 0)], partyOf(7), odd))).toBe('ABGF');
  });

  test('is none when a whole team has gone home', () => {
    expect(nextOf([played(second, 0)], partyOf(8, { A: 'home', B: 'home' }))).toBeUndefined();
  });
});

test('a draw leaves nobody out', async () => {
  const run = property(integer({ min: 4, max: 32 }), (count) => {
    const people = range(count).map(String);
    const draws = [drawnTeams(people, seeded(count)), balancedTeams(people, Number, seeded(count))];
    for (const teams of draws) expect(teams.flat().toSorted()).toEqual(people.toSorted());
  });
  await assert(run, { seed: 1 });
});

test('balanced teams pair the best with the weakest', () => {
  expect(balancedTeams(['1', '2', '3', '5', '9'], Number, seeded(1))).toEqual([['9', '1'], ['5', '2'], ['3']]);
});
