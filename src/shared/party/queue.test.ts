import { array, assert, integer, nat, property } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nth } from '../lists.ts';
import { CONTEST, partyOf, played, teamsOf } from './contest-testing.ts';
import { findPerson, type Party } from './party.ts';
import { joinQueue, leaveQueue, lineOf, type Queue } from './queue.ts';
import { mergePeople } from './roster.ts';
import type { Summary } from './summary.ts';
import { nextInQueue, tidyQueue, type UpNext } from './up-next.ts';

const queueOf = (people: number): Queue => ({
  ...CONTEST,
  teams: teamsOf(people).map((team) => ({ ...team, joined: 0 })),
});

function nextOf(queue: Queue, summaries: Summary[], party: Party = partyOf(12)): UpNext {
  const next = nextInQueue(party, queue, lineOf(queue, summaries));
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

describe('matches that were played stand', () => {
  const queue = queueOf(8);
  const summaries = play(queue, [0, 0, 1]);
  const first = nth(summaries, 0);

  test('when an earlier winner is corrected, who then waits as a loser does', () => {
    const corrected = summaries.with(0, { ...first, winners: [1] });
    expect(lineOf(queue, corrected).results.map(({ winner }) => winner)).toEqual(['CD', 'AB', 'GH']);
    expect(order(queue, corrected)).toBe('GH CD EF AB');
    expect(order(queue, corrected.slice(0, 1))).toBe('CD EF GH AB');
    expect(order(queue, play(queue, [0], corrected))).toBe('GH EF AB CD');
  });

  test('when an earlier win is undone, which is then resumed', () => {
    const undone = summaries.with(0, { ...first, over: false, winners: [] });
    expect(lineOf(queue, undone).results).toHaveLength(2);
    expect(nextOf(queue, undone)).toMatchObject({ resume: first.id, fixture: first.fixture });
  });

  test('when an earlier match is lost from the disk, or the clock was put back', () => {
    expect(lineOf(queue, summaries.slice(1)).results).toHaveLength(2);
    expect(lineOf(queue, summaries.toReversed())).toEqual(lineOf(queue, summaries));
  });

  test('and one that is under way is finished, though the winner before it is corrected', () => {
    const second = played(nextOf(queue, [first]).fixture, 'unfinished');
    expect(nextOf(queue, [{ ...first, winners: [1] }, second]).resume).toBe(second.id);
  });
});

test('a match that was left, and passed over, is not brought back', () => {
  const left = played(nextOf(queueOf(8), []).fixture, 'unfinished');
  const instead = played(nextOf(queueOf(8), [left], partyOf(8, { C: 'out' })).fixture, 0);
  expect(nextOf(queueOf(8), [left, instead]).resume).toBeUndefined();
});

test('a fixture that was won twice counts once, for the later winners', () => {
  const { fixture } = nextOf(queueOf(6), []);
  expect(order(queueOf(6), [played(fixture, 0), played(fixture, 1)])).toBe('CD EF AB');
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

test('the newcomer teams up with whoever a corrected winner makes the odd one out', () => {
  const summaries = play(queueOf(5), [0]);
  const queue = joinQueue(queueOf(5), lineOf(queueOf(5), summaries), ['F']);
  expect(order(queue, [{ ...nth(summaries, 0), winners: [1] }])).toBe('CD BE AF');
});

test('whatever the results, everybody has one place in the line', async () => {
  const run = property(integer({ min: 4, max: 12 }), array(integer({ min: 0, max: 1 })), (people, sides) => {
    const { teams, odd, results } = lineOf(queueOf(people), play(queueOf(people), sides));
    const placed = [...teams.flatMap((team) => team.people), ...(odd?.people ?? [])];
    expect(placed.toSorted()).toEqual(partyOf(people).people.map(({ id }) => id));
    expect(results).toHaveLength(sides.length);
  });
  await assert(run, { seed: 1 });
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

test('whoever is merged, and whenever, everybody has one place in the line', async () => {
  const sides = array(integer({ min: 0, max: 1 }), { maxLength: 5 });
  const run = property(integer({ min: 5, max: 9 }), nat(), nat(), sides, sides, (size, from, into, earlier, later) => {
    const before = partyOf(size);
    before.nights[0]!.queue = queueOf(size);
    const party = mergePeople(before, nth(before.people, from % size), nth(before.people, into % size));
    let summaries = play(queueOf(size), earlier);
    let queue = party.nights[0]!.queue!;
    for (const side of [...later, 0]) {
      queue = tidyQueue(party, queue, summaries);
      expect(
        order(queue, summaries)
          .match(/\w/g)
          ?.map((id) => findPerson(party, id)!.id)
          .toSorted(),
      ).toEqual(party.people.map(({ id }) => id).toSorted());
      summaries = [...summaries, played(nextOf(queue, summaries, party).fixture, side)];
    }
  });
  await assert(run, { seed: 1 });
});

test('SE-1 the oldest starts, and then the older of the winners', () => {
  const queue: Queue = { ...queueOf(6), oldest: 'C', ages: [['B', 'A']] };
  expect(nextOf(queue, []).setup.options).toEqual({ starter: 2 });
  expect(nextOf(queue, play(queue, [0])).setup.options).toEqual({ starter: 1 });
  expect(nextOf({ ...queue, game: 'beer-die-standing' }, []).setup.options).toEqual({});
});
