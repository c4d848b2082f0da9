import { chunk } from 'es-toolkit';
import { nth, range } from '../lists.ts';
import type { Format } from './tournament.ts';

export type Source = { seed: number } | { take: 'winner' | 'loser'; of: string };

/** `upper` is the whole of a single elimination. Only a double one has `lower` and `final`. */
export type Stage = 'upper' | 'lower' | 'final' | 'league';

/** A match, before anyone knows who will play it. */
export interface Pairing {
  id: string;
  stage: Stage;
  /** Within its stage, from 1. */
  round: number;
  from: Source[];
}

export const GRAND_FINAL = 'final-1-1';
export const RESET = 'final-2-1';

const roundOf = (stage: Stage, round: number, sources: Source[]): Pairing[] =>
  chunk(sources, 2).map((from, index) => ({ id: `${stage}-${round}-${index + 1}`, stage, round, from }));

const winners = (round: Pairing[]): Source[] => round.map(({ id }) => ({ take: 'winner', of: id }));
const losers = (round: Pairing[]): Source[] => round.map(({ id }) => ({ take: 'loser', of: id }));

/** The best seeds meet last, and seeds beyond the field, which are byes, never meet each other. */
function seeding(teams: number): number[] {
  let seeds = [0];
  while (seeds.length < teams) seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds;
}

function upperRounds(teams: number): Pairing[][] {
  const rounds: Pairing[][] = [];
  let sources: Source[] = seeding(teams).map((seed) => ({ seed }));
  while (sources.length > 1) {
    const round = roundOf('upper', rounds.length + 1, sources);
    rounds.push(round);
    sources = winners(round);
  }
  return rounds;
}

function doubleElimination(teams: number): Pairing[] {
  const upper = upperRounds(teams);
  const pairings = [...nth(upper, 0)];
  let survivors = losers(pairings);
  let lowerRounds = 0;
  const playLower = (sources: Source[]): void => {
    const round = roundOf('lower', ++lowerRounds, sources);
    pairings.push(...round);
    survivors = winners(round);
  };
  for (const [index, round] of upper.slice(1).entries()) {
    playLower(survivors);
    pairings.push(...round);
    // Losers drop in from alternate ends, which puts off rematches.
    const dropping = index % 2 === 0 ? losers(round).toReversed() : losers(round);
    playLower(survivors.flatMap((survivor, place) => [survivor, nth(dropping, place)]));
  }
  const final = roundOf('final', 1, [...winners(nth(upper, upper.length - 1)), ...survivors]);
  return [...pairings, ...final, ...roundOf('final', 2, [...losers(final), ...winners(final)])];
}

/** The circle method: one team stays put and the others turn, so that each plays once a round. */
function roundRobin(teams: number): Pairing[] {
  const turning = teams + (teams % 2) - 1;
  return range(turning).flatMap((round) => {
    const seeds = range((turning + 1) / 2)
      .map((step) => [(round + step) % turning, step === 0 ? turning : (round + turning - step) % turning])
      .filter((pair) => pair.every((seed) => seed < teams));
    return roundOf(
      'league',
      round + 1,
      seeds.flat().map((seed) => ({ seed })),
    );
  });
}

/** In the order of play: every match comes after those that feed it. */
export function scheduleOf(format: Format, teams: number): Pairing[] {
  if (format === 'single') return upperRounds(teams).flat();
  return format === 'double' ? doubleElimination(teams) : roundRobin(teams);
}
