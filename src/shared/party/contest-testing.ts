import { chunk } from 'es-toolkit';
import { range } from '../lists.ts';
import type { Contest, Team } from './contest.ts';
import { partySchema, type Party, type Presence } from './party.ts';
import type { Summary } from './summary.ts';
import type { Fixture } from './tags.ts';

export const CONTEST: Contest = { id: 'cup', game: 'beer-die-seated', real: true, options: {}, ages: [] };

const letters = (people: number): string[] => range(people).map((index) => String.fromCodePoint(65 + index));

/** The people are A, B, C and so on, and their teams are AB, CD and so on. */
export const teamsOf = (people: number): Team[] =>
  chunk(letters(people), 2).map((pair) => ({ id: pair.join(''), people: pair }));

export const partyOf = (people: number, away: Record<string, Presence> = {}): Party =>
  partySchema.parse({
    people: letters(people).map((id) => ({ id, name: id, colour: 0, emblem: 0 })),
    nights: [
      {
        id: 'night',
        startedAt: 0,
        presence: { ...Object.fromEntries(letters(people).map((id) => [id, 'here'])), ...away },
      },
    ],
  });

let matches = 0;

export const played = (fixture: Fixture, outcome: number | 'unfinished' | 'abandoned', conceded = 3): Summary => ({
  id: `match-${++matches}`,
  key: `match-${matches}`,
  game: CONTEST.game,
  startedAt: matches,
  fixture,
  real: true,
  over: outcome !== 'unfinished',
  winners: typeof outcome === 'number' ? [outcome] : [],
  scores: outcome === 0 ? [7, conceded] : [conceded, 7],
  parts: [],
  faces: [],
});
