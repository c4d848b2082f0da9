import { afterEach, describe, expect, it } from 'vitest';
import { range, sum } from '../lists.ts';
import { ENGLISH, speak, wording } from '../text/index.ts';
import { awards } from './awards.ts';
import { pairs, singles } from './entrants.ts';
import { fairness } from './fairness.ts';
import { partySchema, type Party } from './party.ts';
import { scheduleOf } from './schedule.ts';
import { standingsCsv } from './standings-csv.ts';
import { catchRate, headToHead, placeOf, pointsPerThrow, standings, type BoardRow } from './standings.ts';
import type { Part, Summary } from './summary.ts';

const partyOf = (names: string[]): Party =>
  partySchema.parse({
    people: names.map((name) => ({ id: name, name, colour: 0, emblem: 0, merged: [`old ${name}`] })),
  });
const party = partyOf(['a', 'b', 'c', 'd', 'e']);

const part = (person: string | undefined, side: number, more: Partial<Part> = {}): Part => ({
  name: 'Someone',
  person,
  side,
  throws: 6,
  points: 2,
  sinks: 0,
  chances: 0,
  catches: 0,
  glasses: 0,
  ...more,
});

/** The first two beat the others. */
const match = (startedAt: number, people: Iterable<string>, more: Partial<Summary> = {}): Summary => ({
  id: `match-${startedAt}`,
  key: `match-${startedAt}`,
  game: 'beer-die-seated',
  startedAt,
  real: true,
  over: true,
  winners: [0],
  scores: [7, 3],
  parts: [...people].map((person, seat) => part(person, seat < 2 ? 0 : 1)),
  faces: [0, 0, 0, 0, 0, 0],
  ...more,
});

const board = (...matches: Summary[]): Record<string, BoardRow> =>
  Object.fromEntries(standings(matches, singles(party)).map((line) => [line.key, line]));

describe('the standings', () => {
  it('count results, streaks and head to head', () => {
    const { a, c } = board(match(1, 'abcd'), match(2, 'acbd'), match(3, 'cdab'));
    expect(a).toMatchObject({ wins: 2, losses: 1, streak: 0, bestStreak: 2, throws: 18 });
    expect(c).toMatchObject({ wins: 2, streak: 2 });
    expect(headToHead(a!).get('d')).toEqual({ wins: 2, losses: 1 });
    expect(headToHead(a!).get('c')).toEqual({ wins: 1, losses: 1 });
  });

  it('move ratings by Elo, and let equals share a place', () => {
    const lines = standings([match(1, 'abcd')], singles(party));
    expect(lines.map(({ rating }) => rating)).toEqual([1016, 1016, 984, 984]);
    expect(lines.map((line) => placeOf(line, lines))).toEqual([1, 1, 3, 3]);
    expect(board(match(1, 'abcd'), match(2, 'abcd')).a?.rating).toBeCloseTo(1030.53, 2);
  });

  it('keep the sum of ratings in a match of four sides', () => {
    const parts = ['a', 'b', 'c', 'd'].map((person, side) => part(person, side));
    const lines = Object.values(board(match(1, 'abcd'), match(2, '', { game: 'bembel', parts, winners: [2] })));
    expect(sum(lines.map(({ rating }) => rating))).toBeCloseTo(4000);
    expect(lines.map(({ throws }) => throws)).toEqual([6, 6, 6, 6]);
  });

  it('do not depend on the order in which matches arrive', () => {
    const matches = ['abcd', 'acbe', 'deab'].map((people, index) => match(0, people, { key: `m${index}` }));
    expect(board(...matches.toReversed())).toEqual(board(...matches));
  });

  it('count the throws of an unfinished match, but no result', () => {
    const [line] = standings([match(1, 'abcd', { over: false, winners: [] })], singles(party));
    expect(line).toMatchObject({ wins: 0, losses: 0, rating: 1000 });
    expect(line && [pointsPerThrow(line), catchRate(line)]).toEqual([1 / 3, undefined]);
  });

  it('count merged people as one, and leave out bots and strangers', () => {
    const parts = [part('old a', 0), part(undefined, 0, { bot: true }), part('gone', 1), part(undefined, 1)];
    const lines = board(match(1, '', { parts }), match(2, 'abcd'));
    expect(Object.keys(lines)).toEqual(['a', 'b', 'c', 'd']);
    expect(lines.a?.wins).toBe(2);
  });

  it('give no result to someone on both sides, or replaced before playing', () => {
    const parts = [
      part('a', 0),
      part('b', 0, { throws: 0, replaced: true }),
      part('old a', 1),
      part('d', 1),
      part('e', 0),
    ];
    const { a, b, e } = board(match(1, '', { parts }));
    expect([a, b, e]).toMatchObject([{ wins: 0, losses: 0 }, { wins: 0 }, { wins: 1 }]);
  });

  it('know a pair whichever way round it sits', () => {
    const lines = standings([match(1, 'abcd'), match(2, 'baec')], pairs(party));
    expect(lines[0]).toMatchObject({ key: 'a+b', wins: 2, throws: 24 });
    expect(lines).toHaveLength(3);
  });

  it('add up over 5,000 matches', () => {
    const lines = Object.values(
      board(...range(5000).map((index) => match(index, 'abcdeabc'.slice(index % 5).slice(0, 4)))),
    );
    expect(sum(lines.map(({ wins }) => wins))).toBe(10_000);
    expect(sum(lines.map(({ rating }) => rating))).toBeCloseTo(5000);
  });
});

describe('awards', () => {
  it('go to the best, shared on a tie, and need more than one lucky catch', () => {
    const parts = [
      part('a', 0, { chances: 1, catches: 1 }),
      part('b', 0),
      part('c', 1, { chances: 4, catches: 3, sinks: 1 }),
      part('e', 1),
    ];
    const won = awards([match(1, 'abcd'), match(2, '', { parts })], party);
    expect(Object.fromEntries(won.map(({ name, people }) => [name, people.map(({ id }) => id).join('')]))).toEqual({
      champion: 'ab',
      sinks: 'c',
      hands: 'c',
      streak: 'ab',
      pair: 'ab',
      sport: 'c',
    });
  });

  it('give the cup to the champions, whoever won more matches', () => {
    const teams = ['ab', 'cd', 'e'].map((id) => ({ id, people: id.split('') }));
    const tournament = { id: 'cup', game: 'beer-die-seated', real: true, format: 'single', teams };
    const night = partySchema.parse({ ...party, nights: [{ id: 'night', startedAt: 0, tournament }] });
    const [semi, final] = scheduleOf('single', 3)
      .slice(-2)
      .map(({ id }) => id);
    const matches = [
      match(1, 'cdab'),
      match(2, 'cde', { fixture: { of: 'cup', match: semi!, teams: ['cd', 'e'] } }),
      match(3, 'abcd', { fixture: { of: 'cup', match: final!, teams: ['ab', 'cd'] } }),
    ];
    expect(awards(matches.slice(0, 2), night)[0]).toMatchObject({ name: 'champion' });
    expect(awards(matches, night)[0]).toMatchObject({ name: 'cup', people: [{ id: 'a' }, { id: 'b' }] });
  });

  it('are none before anything has been played', () => {
    expect(awards([], party)).toEqual([]);
  });
});

const rowsFor = (name: string): string[] =>
  standingsCsv(standings([match(1, [name, 'x', 'y', 'z'])], singles(partyOf([name])))).split('\r\n');

describe('the CSV', () => {
  afterEach(() => speak(ENGLISH));

  it('has a byte order mark, and each language’s separator and decimal mark', () => {
    expect(rowsFor('Zoë')[0]).toMatch(/^\uFEFFPlace,Name,/);
    expect(rowsFor('Zoë')[1]).toBe('1,Zoë,,1,1,0,0,6,2,0.333,0,0,,1,1,1016');
    speak(wording('de', {}));
    expect(rowsFor('李')[1]).toBe('1;李;;1;1;0;0;6;2;0,333;0;0;;1;1;1016');
  });

  it.each(['=1+1', '+49', '-x', '@home', '007', '1/2', 'May 5', '1e3', 'TRUE', 'wahr', '＝A', '#N/A'])(
    'keeps %s as text',
    (name) => {
      expect(rowsFor(name)[1]).toContain(`1,\u200B${name},`);
    },
  );

  it('quotes separators and quotes', () => {
    expect(rowsFor('Lee, "Ace"')[1]).toContain('1,"Lee, ""Ace""",');
    expect(rowsFor('a;=b')[1]).toContain('1,"a;=b",');
  });
});

it('nothing on the board depends on what anyone drank', () => {
  const dry = match(1, 'abcd');
  const wet = { ...dry, parts: dry.parts.map((each, glasses) => ({ ...each, glasses })) };
  expect([board(wet), awards([wet], party)]).toEqual([board(dry), awards([dry], party)]);
});

it('the die is blamed only with enough rolls, and lopsided ones', () => {
  expect(
    [
      [9, 0, 0, 0, 0, 0],
      [12, 8, 10, 11, 9, 10],
      [30, 6, 6, 6, 6, 6],
    ].map(fairness),
  ).toEqual(['early', 'fair', 'odd']);
});
