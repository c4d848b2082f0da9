import { expect, test } from 'vitest';
import { nth, range } from '../lists.ts';
import type { Seat } from '../match/seats.ts';
import { findPerson, partySchema, whoIsHere, type Party } from './party.ts';
import { addPerson, editPerson, enrolSeats, mergePeople, setPresence, shownName, unmerge } from './roster.ts';
import { membersOf } from './up-next.ts';

const EMPTY = partySchema.parse({ nights: [{ id: 'tonight', startedAt: 0 }] });

/** Their ids are p0, p1 and so on. */
const partyOf = (...names: string[]): Party =>
  names.reduce((party, name, index) => addPerson(party, `p${index}`, name), EMPTY);
const shown = (party: Party): string[] => party.people.map((person) => shownName(party, person));
const merge = (party: Party, from: number, into: number): Party =>
  mergePeople(party, nth(party.people, from), nth(party.people, into));
const linked = (name: string, person: string): Seat => ({ name, meta: { person } });

function enrol(party: Party, ...seats: Seat[]): [Party, Seat[]] {
  let count = 0;
  return enrolSeats(party, seats, () => `new${count++}`);
}

test('eighty guests are here, and each looks different', () => {
  const party = partyOf(...range(80).map((index) => `Guest ${index}`));
  expect(new Set(whoIsHere(party).map(({ colour, emblem }) => `${colour} ${emblem}`)).size).toBe(80);
});

test('namesakes differ in colour, emblem and the name that is shown', () => {
  const party = partyOf('Ann', 'Ann (2)', ...'BCDEFG'.split(''), 'ann', 'Ann');
  const anns = party.people.filter(({ name }) => name.toLowerCase() === 'ann');
  expect(new Set(anns.map(({ colour }) => colour)).size).toBe(3);
  expect(new Set(anns.map(({ emblem }) => emblem)).size).toBe(3);
  expect(shown(party).slice(-2)).toEqual(['ann (3)', 'Ann (4)']);
  expect(shown(editPerson(party, 'p9', { dieName: 'Ace' })).at(-1)).toBe('Ann (Ace)');
});

test('a merge keeps earlier merges, the die name, presence and a place in a team', () => {
  const three = setPresence(editPerson(partyOf('Ann', 'Annie', 'Anna'), 'p0', { dieName: 'Ace' }), 'p2', 'home');
  const party = merge(merge(three, 0, 1), 0, 1);
  expect(party.people).toMatchObject([{ id: 'p2', name: 'Anna', dieName: 'Ace' }]);
  expect(findPerson(party, 'p0')?.id).toBe('p2');
  expect(whoIsHere(party)).toEqual(party.people);
  expect(whoIsHere(setPresence(party, 'p2', 'home'))).toEqual([]);

  const queue = {
    id: 'queue',
    game: 'beer-die-seated',
    real: true,
    teams: [{ id: 'team', people: ['p0', 'p2'], joined: 0 }],
  };
  const queueing = partySchema.parse({ ...three, nights: [{ ...nth(three.nights, 0), queue }] });
  const merged = merge(queueing, 0, 1);
  expect(membersOf(merged, queue.teams[0]!.people)).toMatchObject([{ id: 'p1' }, { id: 'p2' }]);
  expect(membersOf(unmerge(merged, 'p0'), queue.teams[0]!.people)).toMatchObject([
    { id: 'p0', name: 'Ann' },
    { id: 'p2' },
  ]);
});

test('typed names are linked or added, and bots and stand-ins are left alone', () => {
  const others = [{ name: 'Ann', meta: { bot: 'easy' } }, { name: 'Player 4' }];
  const away = setPresence(partyOf('Ann'), 'p0', 'home');
  const [party, seats] = enrol(away, { name: 'ann ', meta: { aid: true } }, { name: 'Ben' }, ...others);
  expect(seats).toEqual([{ name: 'Ann', meta: { aid: true, person: 'p0' } }, linked('Ben', 'new0'), ...others]);
  expect(whoIsHere(party).map(({ name }) => name)).toEqual(['Ann', 'Ben']);
});

test('no two seats get one person, and a picked seat has the first claim', () => {
  const [, seats] = enrol(partyOf('Ann'), { name: 'Ann' }, linked('Ann', 'p0'), linked('Ann', 'p0'));
  expect(seats).toEqual([linked('Ann (2)', 'new0'), linked('Ann', 'p0'), { name: 'Ann' }]);
});

test('of two namesakes, a typed name means the one who is here, or the one that it spells out', () => {
  const party = partyOf('Ann', 'Ann');
  expect(enrol(setPresence(party, 'p0', 'home'), { name: 'Ann' })[1]).toEqual([linked('Ann (2)', 'p1')]);
  expect(enrol(party, { name: 'Ann (2)' })[1]).toEqual([linked('Ann (2)', 'p1')]);
});

test('a linked seat follows a merge, and never brings back somebody who was removed', () => {
  const party = merge(partyOf('Annie', 'Ann'), 0, 1);
  expect(enrol(party, linked('Annie', 'p0'), linked('Ben', 'gone'))).toEqual([
    party,
    [linked('Ann', 'p1'), { name: 'Ben' }],
  ]);
});
