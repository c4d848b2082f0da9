import { assert, array, integer, property } from 'fast-check';
import { expect, test } from 'vitest';
import { nth } from '../lists';
import { CONTEST, partyOf, played, teamsOf } from './contest-testing';
import type { Party } from './party';
import { joinQueue, leaveQueue, lineOf, type Queue } from './queue';
import type { Summary } from './summary';
import { nextInQueue, tidyQueue, type UpNext } from './up-next';

const queueOf = (people: number): Queue => ({
  ...CONTEST,
  teams: teamsOf(people).map((team) => ({ ...team, joined: 0 })),
});

function nextOf(queue: Queue, summaries: Summary[], party: Party = partyOf(12)): UpNext {
  const next = nextInQueue(party, queue, lineOf(queue, summaries), summaries);
  if (!next) throw new Error('Nobody is up');
  return next;
}

function play(queue: Queue, sides: number[], before: Summary[] = []): Summary[] {
  const summaries = [...before];
  for (const side of sides) summaries.push(played(nextOf(queue, summaries).fixture, side));
  return summaries;
}

function order(queue: Queue, summaries: Summary[]): string {
  const { teams, odd } = lineOf(queue, summaries);
  return [...teams, ...(odd ? [odd] : [])].map(({ people }) => people.join('')).join(' ');
}

test('winners stay on, and losers go to the back', () => {
  expect(order(queueOf(8), play(queueOf(8), [1]))).toBe('CD EF GH AB');
  expect(order(queueOf(8), play(queueOf(8), [1, 0]))).toBe('CD GH AB EF');
});

test('an undone win is resumed, and a corrected one drops what followed from it', () => {
  const queue = queueOf(8);
  const summaries = play(queue, [0, 0]);
  const first = nth(summaries, 0);
  expect(nextOf(queue, summaries.with(0, { ...first, over: false, winners: [] })).resume).toBe(first.id);
  expect(order(queue, summaries.with(0, { ...first, winners: [1] }))).toBe('CD EF GH AB');
});

test('an abandoned match is played again', () => {
  const next = nextOf(queueOf(6), []);
  expect(nextOf(queueOf(6), [played(next.fixture, 'abandoned')])).toEqual(next);
});

test('a team joins at the back, and one that leaves takes no result with it', () => {
  const first = play(queueOf(6), [0]);
  const joined = joinQueue(queueOf(6), lineOf(queueOf(6), first), ['G', 'H']);
  const both = play(joined, [0], first);
  expect(order(joined, both)).toBe('AB CD GH EF');
  expect(order(leaveQueue(joined, lineOf(joined, both), 'AB'), both)).toBe('CD GH EF');
});

test('the odd one takes a seat in the losing team, or teams up with a newcomer', () => {
  const queue = queueOf(5);
  const summaries = play(queue, [0]);
  expect(order(queue, summaries)).toBe('AB DE C');
  expect(order(joinQueue(queue, lineOf(queue, summaries), ['F']), summaries)).toBe('AB DE CF');
});

test('whatever the results, everybody has one place in the line', () => {
  const run = property(integer({ min: 4, max: 12 }), array(integer({ min: 0, max: 1 })), (people, sides) => {
    const { teams, odd, results } = lineOf(queueOf(people), play(queueOf(people), sides));
    const placed = [...teams.flatMap((team) => team.people), ...(odd?.people ?? [])];
    expect(placed.toSorted()).toEqual(partyOf(people).people.map(({ id }) => id));
    expect(results).toHaveLength(sides.length);
  });
  assert(run, { seed: 1 });
});

test('a team that has stepped out is passed over, and keeps its place', () => {
  const { fixture } = nextOf(queueOf(8), [], partyOf(8, { C: 'out' }));
  expect(fixture.teams).toEqual(['AB', 'EF']);
  expect(order(queueOf(8), [played(fixture, 0)])).toBe('AB CD GH EF');
});

test('the partners of people who went home or were erased team up', () => {
  expect(order(tidyQueue(partyOf(7, { A: 'home' }), queueOf(8), []), [])).toBe('CD EF BG');
});

test('somebody merged into another player has only one seat', () => {
  const { people, ...party } = partyOf(6);
  const merged = people.filter(({ id }) => id !== 'C').with(0, { ...nth(people, 0), merged: ['C'] });
  expect(order(tidyQueue({ ...party, people: merged }, queueOf(6), []), [])).toBe('AB EF D');
});

test('SE-1 the oldest starts, and then the older of the winners', () => {
  const queue: Queue = { ...queueOf(6), oldest: 'C', ages: [['B', 'A']] };
  expect(nextOf(queue, []).setup.options).toEqual({ starter: 2 });
  expect(nextOf(queue, play(queue, [0])).setup.options).toEqual({ starter: 1 });
  expect(nextOf({ ...queue, game: 'beer-die-standing' }, []).setup.options).toEqual({});
});
