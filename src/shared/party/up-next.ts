import { uniq } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import { gameOf } from '../games/index.ts';
import { highest } from '../lists.ts';
import { teamsIn, type Bracket } from './bracket.ts';
import { attemptsAt, matchesOf, unfinishedOf, type Contest, type Result, type Team } from './contest.ts';
import { findPerson, presenceOf, whoIsHere, type Party } from './party.ts';
import type { Person } from './person.ts';
import { joinQueue, leaveQueue, lineOf, type Queue, type WaitingLine } from './queue.ts';
import { seatPerson } from './roster.ts';
import type { Summary } from './summary.ts';
import type { Fixture } from './tags.ts';
import type { Tournament } from './tournament.ts';

export interface UpNext {
  fixture: Fixture;
  /** The two people at each end. */
  ends: Person[][];
  setup: Setup;
  /** An unfinished attempt, to carry on with. */
  resume?: string;
}

/** As the roster has them now: merged people are one, and erased people are gone. */
export const membersOf = (party: Party, people: readonly string[]): Person[] =>
  uniq(people.flatMap((id) => findPerson(party, id) ?? []));

const hereIn = (party: Party, { people }: Team): Person[] =>
  membersOf(party, people).filter((person) => presenceOf(party, person) === 'here');

export const withoutTeam = (party: Party, teams: readonly Team[]): Person[] => {
  const taken = membersOf(
    party,
    teams.flatMap(({ people }) => people),
  );
  return whoIsHere(party).filter((person) => !taken.includes(person));
};

export function olderOf(party: Party, { ages }: Pick<Contest, 'ages'>, pair: readonly Person[]): Person | undefined {
  const known = ages
    .map((each) => membersOf(party, each))
    .findLast((each) => pair.every((person) => each.includes(person)));
  return known?.find((person) => pair.includes(person)) ?? pair[0];
}

export const seatsFor = (party: Party, people: readonly Person[]): Setup['players'] =>
  people.map((person) => seatPerson(party, { name: person.name }, person));

function arrange(party: Party, contest: Contest, fixture: Fixture, ends: Person[][], results: Result[]): UpNext {
  const seats = ends.flat();
  // SE-1: the oldest starts, and in later games the oldest of the winners.
  const winner = results.findLast((result) => fixture.teams.includes(result.winner))?.winner;
  const winners = winner === undefined ? undefined : ends[fixture.teams.indexOf(winner)];
  const oldest = seats.find((person) => person === findPerson(party, contest.oldest));
  const first = winners ? olderOf(party, contest, winners) : (oldest ?? olderOf(party, contest, seats.slice(0, 2)));
  const { game, real, options } = contest;
  const setup: Setup = {
    game,
    players: seatsFor(party, seats),
    options: gameOf(contest).contest?.oldestStarts && first ? { ...options, starter: seats.indexOf(first) } : options,
    meta: { real, fixture },
  };
  return { fixture, ends, setup };
}

/** Takes out whoever has gone home, been erased or been merged into someone ahead. Their partner joins again alone. */
export function tidyQueue(party: Party, queue: Queue, summaries: readonly Summary[]): Queue {
  const line = lineOf(queue, summaries);
  const placed = new Set<Person>();
  for (const team of [...line.teams, ...(line.odd ? [line.odd] : [])]) {
    const staying = membersOf(party, team.people).filter(
      (person) => (presenceOf(party, person) ?? 'home') !== 'home' && !placed.has(person),
    );
    for (const person of staying) placed.add(person);
    if (staying.length === team.people.length) continue;
    const without = leaveQueue(queue, line, team.id);
    const partner = staying.map(({ id }) => id);
    const tidier = partner.length > 0 ? joinQueue(without, lineOf(without, summaries), partner) : without;
    return tidyQueue(party, tidier, summaries);
  }
  return queue;
}

/** The first two teams who are all here. One that has stepped out keeps its place. */
export function nextInQueue(party: Party, queue: Queue, line: WaitingLine): UpNext | undefined {
  const present = line.teams.filter((team) => hereIn(party, team).length === 2);
  const isPresent = (team: string): boolean => present.some(({ id }) => id === team);
  const unfinished = line.unfinished.findLast(({ fixture }) => fixture.teams.every(isPresent));
  const [first, second] = unfinished
    ? unfinished.fixture.teams.map((id) => present.find((team) => team.id === id))
    : present;
  if (!first || !second) return undefined;
  const fixture: Fixture = {
    of: queue.id,
    match: unfinished?.fixture.match ?? line.match,
    teams: [first.id, second.id],
  };
  const ends = [hereIn(party, first), hereIn(party, second)];
  return { ...arrange(party, queue, fixture, ends, line.results.slice(-1)), resume: unfinished?.id };
}

/** Who may fill an empty seat: anyone without a team, or else from a team that is out, or else anyone. */
function standIns(party: Party, { teams }: Tournament, { ranking }: Bracket, seated: Person[]): Person[] {
  const stillIn = teams.filter(({ id }) => ranking.some(({ team, out }) => team === id && !out));
  const free = [withoutTeam(party, teams), withoutTeam(party, stillIn), whoIsHere(party)];
  return free.map((people) => people.filter((each) => !seated.includes(each))).find(({ length }) => length > 0) ?? [];
}

/**
 * An unfinished match comes first, and one that misses somebody who has stepped out comes last. Those who are `busy`
 * at a table are waited for.
 */
export function nextInTournament(
  party: Party,
  tournament: Tournament,
  bracket: Bracket,
  summaries: readonly Summary[],
  busy: readonly Person[] = [],
): UpNext | undefined {
  const matches = matchesOf(tournament, summaries);
  // A walkover does not earn the first throw.
  const results = bracket.ties.flatMap(({ result }) => (result?.id === undefined ? [] : result));
  const playable = bracket.ready.flatMap((tie) => {
    const [first, second] = teamsIn(tie).map((id) => tournament.teams.find((team) => team.id === id));
    if (!first || !second) return [];
    const members = membersOf(party, [...first.people, ...second.people]);
    if (members.some((person) => busy.includes(person))) return [];
    const near = hereIn(party, first);
    const ends = [near, hereIn(party, second).filter((person) => !near.includes(person))];
    for (const end of ends.filter(({ length }) => length === 1)) {
      const free = standIns(party, tournament, bracket, [...ends.flat(), ...busy]);
      const turn = results.length % Math.max(free.length, 1);
      end.push(...free.slice(turn, turn + 1));
    }
    if (ends.flat().length < 4) return [];
    const fixture: Fixture = { of: tournament.id, match: tie.id, teams: [first.id, second.id] };
    const resume = unfinishedOf(attemptsAt(matches, tie.id, fixture.teams))?.id;
    const waits = members.some((person) => presenceOf(party, person) === 'out');
    const next = { ...arrange(party, tournament, fixture, ends, results), resume };
    return { next, urgency: (waits ? 0 : 2) + (resume ? 1 : 0) };
  });
  return highest(playable, ({ urgency }) => urgency)[0]?.next;
}
