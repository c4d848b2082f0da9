import { orderBy } from 'es-toolkit';
import { sum } from '../lists.ts';
import { attemptsAt, matchesOf, resultOf, type Result } from './contest.ts';
import { GRAND_FINAL, RESET, scheduleOf, type Pairing, type Source } from './schedule.ts';
import type { Summary } from './summary.ts';
import type { Tournament } from './tournament.ts';

export const BYE = null;

/** A team, a bye, or undefined until an earlier match has been played. */
export type Slot = string | typeof BYE | undefined;

export interface Tie extends Pairing {
  slots: Slot[];
  /** A tie that is a bye has no result. */
  result?: Result;
}

export interface Standing {
  team: string;
  /** Wins and losses count walkovers, and not byes. */
  wins: number;
  losses: number;
  /** Wins against the teams that have as many wins. */
  headToHead: number;
  difference: number;
  points: number;
  out: boolean;
}

export interface Bracket {
  ties: Tie[];
  /** Those that can be played now, in order. */
  ready: Tie[];
  /** Best first. */
  ranking: Standing[];
  champion?: string;
}

const LIVES = { single: 1, double: 2, 'round-robin': Infinity };

export const teamsIn = ({ slots }: Tie): string[] => slots.filter((slot) => typeof slot === 'string');

function goesOn({ slots, result }: Tie, take: 'winner' | 'loser'): Slot {
  if (result) return result[take];
  if (!slots.includes(BYE)) return undefined;
  return take === 'loser' ? BYE : slots[slots[0] === BYE ? 1 : 0];
}

/** The first to withdraw gives way, so that a later withdrawal never rewrites what followed. */
function walkover({ withdrawn }: Tournament, teams: string[]): Result | undefined {
  const loser = withdrawn.find((team) => teams.includes(team));
  const winner = teams.find((team) => team !== loser);
  return loser !== undefined && winner !== undefined ? { winner, loser } : undefined;
}

function tiesOf(tournament: Tournament, summaries: readonly Summary[]): Tie[] {
  const matches = matchesOf(tournament, summaries);
  const ties = new Map<string, Tie>();
  const fill = (source: Source): Slot => {
    if ('seed' in source) return tournament.teams[source.seed]?.id ?? BYE;
    const feeder = ties.get(source.of);
    return feeder && goesOn(feeder, source.take);
  };
  for (const pairing of scheduleOf(tournament.format, tournament.teams.length)) {
    // The final is played again only if it was the unbeaten team's first loss.
    const final = ties.get(GRAND_FINAL);
    if (pairing.id === RESET && !(final?.result && final.result.loser === final.slots[0])) continue;
    const tie: Tie = { ...pairing, slots: pairing.from.map(fill) };
    const teams = teamsIn(tie);
    if (teams.length === 2) tie.result = resultOf(attemptsAt(matches, tie.id, teams)) ?? walkover(tournament, teams);
    ties.set(tie.id, tie);
  }
  return [...ties.values()];
}

/** By wins, then wins among those level, point difference, points and seed. Teams that are out come last. */
function rankingOf({ teams, withdrawn, format }: Tournament, results: Result[]): Standing[] {
  const wonBy = (team: string): Result[] => results.filter(({ winner }) => winner === team);
  const standings = teams.map(({ id: team }): Standing => {
    const won = wonBy(team);
    const lost = results.filter(({ loser }) => loser === team);
    const scores = [...won, ...lost].map((result) => result.scores ?? {});
    const points = sum(scores.map((score) => score[team] ?? 0));
    const conceded = sum(scores.flatMap((score) => Object.values(score))) - points;
    return {
      team,
      wins: won.length,
      losses: lost.length,
      headToHead: won.filter(({ loser }) => wonBy(loser).length === won.length).length,
      difference: points - conceded,
      points,
      out: withdrawn.includes(team) || lost.length >= LIVES[format],
    };
  });
  return orderBy(standings, [({ out }) => Number(!out), 'wins', 'headToHead', 'difference', 'points'], ['desc']);
}

export function bracketOf(tournament: Tournament, summaries: readonly Summary[]): Bracket {
  const ties = tiesOf(tournament, summaries);
  const ready = ties.filter((tie) => !tie.result && teamsIn(tie).length === 2);
  const ranking = rankingOf(
    tournament,
    ties.flatMap(({ result }) => result ?? []),
  );
  const leader = tournament.format === 'round-robin' ? ranking[0]?.team : ties.at(-1)?.result?.winner;
  return { ties, ready, ranking, champion: ready.length === 0 ? leader : undefined };
}
