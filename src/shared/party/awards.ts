import { maxBy, partition } from 'es-toolkit';
import { highest } from '../lists.ts';
import { bracketOf } from './bracket.ts';
import { pairs, singles } from './entrants.ts';
import type { Party } from './party.ts';
import type { Person } from './person.ts';
import { catchRate, pointsPerThrow, ranksThrows, standings, type BoardRow } from './standings.ts';
import type { Summary } from './summary.ts';
import { membersOf } from './up-next.ts';

export type AwardName = 'cup' | 'champion' | 'sinks' | 'aim' | 'hands' | 'streak' | 'pair' | 'sport';

export interface Award {
  name: AwardName;
  people: Person[];
  /** What earned it: a count or a rate. */
  figure: number;
}

/** A rate means little until there have been so many. */
const FEWEST = { throws: 5, chances: 3 };
/** An award that more would share singles nobody out. */
const MOST_SHARING = 4;

function award(name: AwardName, rows: BoardRow[], measure: (row: BoardRow) => number | undefined, least = 0): Award[] {
  const best = highest(rows, (row) => measure(row) ?? 0);
  const figure = best[0] && measure(best[0]);
  if (!figure || figure < least) return [];
  // Two pairs in one list of names would read as a team of four.
  if (name === 'pair' ? best.length > 1 : best.length > MOST_SHARING) return [];
  return [{ name, figure, people: best.flatMap(({ people }) => people) }];
}

/** For the champions, if these matches decided a tournament. */
function cup(matches: readonly Summary[], party: Party): Award[] {
  const held = new Set(matches.map(({ fixture }) => fixture?.of));
  const tournament = party.nights.findLast((night) => night.tournament && held.has(night.tournament.id))?.tournament;
  if (!tournament) return [];
  const { champion, ranking } = bracketOf(tournament, matches);
  const people = membersOf(party, tournament.teams.find(({ id }) => id === champion)?.people ?? []);
  const figure = ranking.find(({ team }) => team === champion)?.wins ?? 0;
  return people.length > 0 ? [{ name: 'cup', people, figure }] : [];
}

/** A night's awards. None is about drink. */
export function awards(matches: readonly Summary[], party: Party): Award[] {
  const everyone = standings(matches, singles(party));
  // A rate on screen says nothing about one at a real table, so rates come from whichever was played more.
  const mostPlayed = maxBy(
    partition(matches.filter(ranksThrows), ({ real }) => real),
    ({ length }) => length,
  );
  const alike = standings(mostPlayed ?? [], singles(party));
  const champions = cup(matches, party);
  return [
    ...(champions.length > 0 ? champions : award('champion', everyone, ({ wins }) => wins)),
    ...award('sinks', everyone, ({ sinks }) => sinks),
    ...award('aim', alike, (row) => (row.throws >= FEWEST.throws ? pointsPerThrow(row) : undefined)),
    ...award('hands', alike, (row) => (row.chances >= FEWEST.chances ? catchRate(row) : undefined)),
    ...award('streak', everyone, ({ bestStreak }) => bestStreak, 2),
    ...award('pair', standings(matches, pairs(party)), ({ wins }) => wins),
    ...award('sport', everyone, ({ wins, losses }) => (losses > wins ? losses : undefined), 2),
  ];
}
